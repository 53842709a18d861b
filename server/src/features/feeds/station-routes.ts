import { feedStation, idPath, stationOwner } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { giveStation, listStations, returnStation } from './given-stations';

const PATH = '/v1/feeds/stations';
const config = { access: 'site-admin' } as const;
const tags = ['Feeds'];

const LIST = {
  tags,
  summary: 'List the platforms that feeds have made',
  response: { 200: z.array(feedStation) },
};
const GIVE = {
  tags,
  summary: "Give a feed's station to a verified group",
  description:
    'The id is a platform_id. The feed goes on storing its readings, and stops describing it. Its ingest keys are revoked.',
  params: idPath,
  body: stationOwner,
  response: { 204: z.undefined().describe('Given') },
};
const RETURN = {
  tags,
  summary: 'Return a station to the group that its feed had put it in',
  params: idPath,
  response: { 204: z.undefined().describe('Returned') },
};

export function addStationRoutes(api: App, services: Services): void {
  api.get(PATH, { config, schema: LIST }, () => listStations(services.db));

  api.put(`${PATH}/:id/owner`, { config, schema: GIVE }, async ({ params, body }, reply) => {
    await giveStation(services, params.id, body.organization_id);
    return reply.code(204).send();
  });

  api.delete(`${PATH}/:id/owner`, { config, schema: RETURN }, async ({ params }, reply) => {
    await returnStation(services, params.id);
    return reply.code(204).send();
  });
}
