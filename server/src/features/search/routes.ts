import { searchPage, searchQuery } from '@tern/shared/contract';
import type { Feature } from '../../infra/http';
import { search } from './search';

export const searchFeature: Feature = (api, services) => {
  api.get(
    '/v1/search',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Search'],
        summary: 'Search platforms, places and datasets',
        description: 'It forgives case, accents, punctuation and one wrong letter in a word.',
        querystring: searchQuery,
        response: { 200: searchPage },
      },
    },
    ({ query, viewer }) => search(services, viewer, query),
  );
};
