import type { Feature } from '../../infra/http';

export const outboxFeature: Feature = () => {};
