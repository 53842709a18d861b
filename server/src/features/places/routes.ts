import { place, proximity, searchText } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { findPlaces } from './find-places';

export const placesFeature: Feature = (api) => {
  api.get(
    '/v1/places',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Search'],
        summary: 'Find a town or a body of water by its name',
        description: 'Towns are from GeoNames (CC BY 4.0) and the US Census Bureau.',
        querystring: z.object({
          query: searchText,
          proximity: proximity.optional(),
          limit: z.coerce.number().int().min(1).max(50).default(5),
        }),
        response: { 200: z.array(place) },
      },
    },
    ({ query }) =>
      findPlaces(query.query, query.proximity)
        .slice(0, query.limit)
        .map(({ item }) => item),
  );
};
