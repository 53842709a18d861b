import type { Audience } from './roles';
import { owner, type Scene } from './scene';
import type { Call } from './table';

const obs_timestamp = new Date().toISOString();
const body = {
  obs: [
    {
      obs_timestamp,
      latitude: 45,
      longitude: -85,
      parameter_id: 1,
      value: 0.2,
      raw_value: 20,
      raw_unit: 'cm',
    },
  ],
};

/** Sending it again stores nothing more, and gives the same id. */
const reportId = async (scene: Scene) =>
  (await scene.t.post('/api/v1/independent-obs', body, await owner(scene))).json().ice_report_id;

// prettier-ignore
export const ICE_PERMISSIONS: Record<string, Audience | [Audience, Call]> = {
  'POST /v1/independent-obs':    ['users', { body }],
  'GET /v1/ice-reports':         'anyone',
  'GET /v1/ice-reports.csv':     'anyone',
  'GET /v1/ice-reports/all':     'site admins',
  'DELETE /v1/ice-reports/{id}': ['site admins', { id: reportId }],
};
