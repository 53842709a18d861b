import type { Feature } from '../../infra/http';

export const favoritesFeature: Feature = () => {};
