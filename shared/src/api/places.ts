import type { Place } from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export interface PlaceOptions {
  near?: { latitude: number; longitude: number };
  limit?: number;
}

/** A position is sent to about 10 km, which is enough to choose between two towns of one name. */
export function placesQuery(text: string, { near, limit }: PlaceOptions = {}): ApiQuery<Place[]> {
  const proximity = near && `${near.longitude.toFixed(1)},${near.latitude.toFixed(1)}`;

  return publicQuery('v1/places', { query: text, proximity, limit }, { fixed: true });
}
