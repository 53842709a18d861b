import {
  idParam,
  idPath,
  qartodConfiguration,
  qartodLimits,
  qartodOverride,
  qartodOverrides,
  qartodResult,
} from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { parseIsoInstant } from '../observations';
import { rulesFor } from '../quality';
import { badRangeRoutes } from './bad-range-routes';
import { changeLimits, retest, retesting } from './change-limits';
import { toConfiguration, visibleOverrides } from './configuration';
import { listResults } from './results';

const OVERRIDES = '/v1/platforms/:id/qartod-overrides';
const tags = ['Quality'];
const open = { access: 'public' } as const;
const forAdmins = { access: { role: 'admin', of: 'platform' } } as const;
const overridePath = idPath.extend({ standardName: z.string() });

const timestamp = z.string().transform((text, context) => {
  // A plus sign that was not percent-encoded arrives as a space.
  const time = /^-?\d{1,11}$/.test(text)
    ? Number(text)
    : parseIsoInstant(text.replace(/(T[\d:.]+) /, '$1+'));
  if (typeof time === 'number') return time;

  context.addIssue({
    code: 'custom',
    message: 'must be epoch seconds, or ISO 8601 with an offset',
  });
  return z.NEVER;
});

export const qualityControlFeature: Feature = async (api, services) => {
  const { db, jobs } = services;

  jobs.work(retesting, (target, signal) => retest(services, target, signal));
  await badRangeRoutes(api, services);

  api.get(
    '/v1/qartod-configuration',
    {
      config: open,
      schema: {
        tags,
        summary: 'Get the limits of the quality tests',
        querystring: z.object({
          platformId: idParam.optional().describe("Applies this platform's overrides"),
        }),
        response: { 200: qartodConfiguration },
      },
    },
    async ({ query: { platformId }, viewer }) =>
      toConfiguration(platformId ? await visibleOverrides(db, viewer, platformId) : {}),
  );

  api.get(
    '/v1/obs-with-qartod',
    {
      config: open,
      schema: {
        tags,
        summary: "Get each test's result for one reading",
        description: 'The list is empty if the parameter has no reading at that time.',
        querystring: z.object({
          parameterId: idParam,
          timestamp: timestamp.describe('Epoch seconds, or an ISO instant'),
          depth: z.coerce.number().optional().describe('Metres. Picks one reading of a profile.'),
        }),
        response: { 200: z.array(qartodResult) },
      },
    },
    ({ query, viewer }) => listResults(db, viewer, query),
  );

  api.get(
    OVERRIDES,
    {
      config: open,
      schema: {
        tags,
        summary: "List where a platform's limits differ from the defaults",
        params: idPath,
        response: { 200: qartodOverrides },
      },
    },
    ({ params, viewer }) => visibleOverrides(db, viewer, params.id),
  );

  api.put(
    `${OVERRIDES}/:standardName`,
    {
      config: forAdmins,
      schema: {
        tags,
        summary: "Set a platform's own limits for a parameter",
        description:
          'They hold at every depth, and replace any earlier override. The reply gives the limits now in force. The last 31 days are flagged anew before it, and the rest in the background.',
        params: overridePath,
        body: qartodOverride,
        response: { 200: qartodLimits },
      },
    },
    async ({ params: { id, standardName }, body }) => {
      await changeLimits(services, { platform_id: id, standard_name: standardName }, body);
      return rulesFor(standardName, body).limits;
    },
  );

  api.delete(
    `${OVERRIDES}/:standardName`,
    {
      config: forAdmins,
      schema: {
        tags,
        summary: 'Go back to the default limits',
        params: overridePath,
        response: { 204: z.undefined().describe('Cleared') },
      },
    },
    async ({ params: { id, standardName } }, reply) => {
      await changeLimits(services, { platform_id: id, standard_name: standardName }, {});
      return reply.code(204).send();
    },
  );
};
