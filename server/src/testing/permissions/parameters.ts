import type { Audience } from './roles';
import { GROUP_MARK, datasetId, parameterId, platformId, thing } from './scene';
import type { Call } from './table';

const RANGE = { start_time: '2025-01-01T00:00:00Z', reason: 'On deck' };

const messageId = thing(async (scene) => {
  const path = `/api/v1/parameters/${await parameterId(scene)}/messages`;

  return (await scene.t.post(path, { message: 'Fouled' })).json().parameter_message_id;
});

const rangeId = thing(async (scene) => {
  const path = `/api/v1/platforms/${await platformId(scene)}/bad-ranges`;
  const reason = scene.isVerified ? RANGE.reason : GROUP_MARK;

  return (await scene.t.post(path, { ...RANGE, reason })).json().bad_range_id;
});

const range = { id: platformId, rangeId };

// prettier-ignore
export const PARAMETERS: Record<string, [Audience, Call]> = {
  'PUT /v1/parameters/{id}':                          ['admins', { id: parameterId, body: { hide_in_ui: true } }],
  'POST /v1/parameters/{id}/messages':                ['contributors', { id: parameterId, body: { message: 'Fouled' } }],
  'DELETE /v1/parameters/{id}/messages/{messageId}':  ['contributors', { id: parameterId, messageId }],
  'GET /v1/platforms/{id}/bad-ranges':                ['anyone', range],
  'POST /v1/platforms/{id}/bad-ranges':               ['contributors', { id: platformId, body: RANGE }],
  'PATCH /v1/platforms/{id}/bad-ranges/{rangeId}':    ['contributors', { ...range, body: { end_time: '2025-01-02T00:00:00Z' } }],
  'DELETE /v1/platforms/{id}/bad-ranges/{rangeId}':   ['contributors', range],
  'POST /v1/obs-datasets/{id}/views':                 ['anyone', { id: datasetId }],
  'GET /v1/obs-datasets/{id}/analytics/views':        ['members', { id: datasetId }],
  'GET /v1/obs-datasets/{id}/analytics/downloads':    ['members', { id: datasetId }],
  'GET /v1/obs-datasets/{id}/analytics/favorites':    ['members', { id: datasetId }],
  'GET /v1/obs-datasets/{id}/analytics/alerts':       ['members', { id: datasetId }],
};
