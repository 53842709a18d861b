import type { Audience } from './roles';
import { datasetId, picture, platformId, thing, type Scene } from './scene';
import type { Call } from './table';

const ofDataset = async (scene: Scene, path: string) =>
  `/api/v1/obs-datasets/${await datasetId(scene)}/${path}`;

const EVENT = { event: 'activated' };
const MESSAGE = { message: 'Back in May' };
const PARTNER = { name: 'Harbor Trust' };

const eventId = thing(async (scene) => {
  const reply = await scene.t.post(`/api/v1/platforms/${await platformId(scene)}/events`, EVENT);

  return reply.json().platform_event_id;
});

const messageId = thing(
  async (scene) =>
    (await scene.t.post(await ofDataset(scene, 'messages'), MESSAGE)).json()
      .obs_dataset_messages_id,
);

const partnerId = thing(
  async (scene) =>
    (await scene.t.post(await ofDataset(scene, 'partners'), PARTNER)).json().partner_id,
);

const pictureFile = thing(async (scene) => {
  const reply = await scene.t.app.inject({
    method: 'PUT',
    url: await ofDataset(scene, 'picture'),
    headers: scene.t.operator.headers,
    payload: await picture(),
  });

  return reply.json().picture_url.split('/').at(-1);
});

const id = datasetId;

// prettier-ignore
export const MANAGEMENT: Record<string, [Audience, Call]> = {
  'GET /v1/obs-health':                         ['members', { query: { obsDatasetId: id } }],
  'POST /v1/platforms/{id}/events':             ['contributors', { id: platformId, body: EVENT }],
  'DELETE /v1/platforms/{id}/events/{eventId}': ['contributors', { id: platformId, eventId }],
  'PUT /v1/platforms/{id}':                     ['contributors', { id: platformId, body: { platform_type: 'glider' } }],
  'POST /v1/obs-datasets/{id}/deployment-sites': ['contributors', { id, body: { latitude: 44, longitude: -87 } }],
  'POST /v1/obs-datasets/{id}/messages':        ['contributors', { id, body: MESSAGE }],
  'DELETE /v1/obs-datasets/{id}/messages/{messageId}': ['contributors', { id, messageId }],
  'PUT /v1/obs-datasets/{id}':                  ['admins', { id, body: { platform_name: 'Pier' } }],
  'POST /v1/obs-datasets/{id}/metadata':        ['admins', { id, body: [{ attribute_name: 'summary', attribute_value: 'A pier' }] }],
  'PUT /v1/obs-datasets/{id}/picture':          ['admins', { id, body: picture }],
  'DELETE /v1/obs-datasets/{id}/picture':       ['admins', { id }],
  'GET /v1/platform-pictures/{file}':           ['anyone', { file: pictureFile }],
  'POST /v1/obs-datasets/{id}/partners':        ['admins', { id, body: PARTNER }],
  'PUT /v1/obs-datasets/{id}/partners/{partnerId}':         ['admins', { id, partnerId, body: PARTNER }],
  'DELETE /v1/obs-datasets/{id}/partners/{partnerId}':      ['admins', { id, partnerId }],
  'PUT /v1/obs-datasets/{id}/partners/{partnerId}/logo':    ['admins', { id, partnerId, body: picture }],
  'DELETE /v1/obs-datasets/{id}/partners/{partnerId}/logo': ['admins', { id, partnerId }],
};
