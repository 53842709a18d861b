import {
  idList,
  idPath,
  parameter,
  parameterConfiguration,
  parameterGroup,
  parameterMessage,
} from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { PARAMETER_CONFIGURATIONS, PARAMETER_GROUPS } from './catalogue';
import { listParameterMessages, listParameters } from './find-parameters';

const config = { access: 'public' } as const;
const tags = ['Parameters'];

export const parametersFeature: Feature = (api, { db }) => {
  api.get(
    '/v1/parameter-configurations',
    {
      config,
      schema: {
        tags,
        summary: 'List the standard names and their units, in display order',
        response: { 200: z.array(parameterConfiguration) },
      },
    },
    async () => PARAMETER_CONFIGURATIONS,
  );

  api.get(
    '/v1/parameter-configurations/groups',
    {
      config,
      schema: {
        tags,
        summary: 'List the categories of parameters',
        response: { 200: z.array(parameterGroup) },
      },
    },
    async () => PARAMETER_GROUPS,
  );

  api.get(
    '/v1/parameters',
    {
      config,
      schema: {
        tags,
        summary: 'List what platforms measure, and at which depths',
        querystring: z.object({ platformId: idList.optional() }),
        response: { 200: z.array(parameter) },
      },
    },
    ({ query, viewer }) => listParameters(db, viewer, { platformIds: query.platformId }),
  );

  api.get(
    '/v1/parameters/:id/messages',
    {
      config,
      schema: {
        tags,
        summary: "List the owner's notes on a parameter, newest first",
        params: idPath,
        response: { 200: z.array(parameterMessage) },
      },
    },
    ({ params, viewer }) => listParameterMessages(db, viewer, params.id),
  );
};
