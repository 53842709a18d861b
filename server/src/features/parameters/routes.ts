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
import { getParameter, listParameters } from './find-parameters';
import { listParameterMessages } from './messages';
import { ownerRoutes } from './owner-routes';

const config = { access: 'public' } as const;
const tags = ['Parameters'];

export const parametersFeature: Feature = async (api, services) => {
  const { db } = services;

  await ownerRoutes(api, services);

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
    async ({ params: { id }, viewer }) =>
      listParameterMessages(db, [await getParameter(db, viewer, id)]),
  );

  api.get(
    '/v1/parameter-messages',
    {
      config,
      schema: {
        tags,
        summary: "List the notes on all of some platforms' parameters, newest first",
        querystring: z.object({ platformId: idList }),
        response: { 200: z.array(parameterMessage) },
      },
    },
    async ({ query, viewer }) =>
      listParameterMessages(
        db,
        await listParameters(db, viewer, { platformIds: query.platformId }),
      ),
  );
};
