import type { Feature } from '../../infra/http';

export const usersFeature: Feature = () => {};
