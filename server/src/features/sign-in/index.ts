import type { Feature } from '../../infra/http';

export const signInFeature: Feature = () => {};
