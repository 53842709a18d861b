import { addPicture } from '../../features/groups/media';
import type { Audience } from './roles';
import { groupId, newName, picture, thing } from './scene';
import type { Call } from './table';

const mediaId = thing(
  async (scene) =>
    (await addPicture(scene.t.services, await groupId(scene), await picture())).media_id,
);

/** Of another group, as the fuzzer fills the scene's own. */
const mediaFile = thing(
  async ({ t }) => (await addPicture(t.services, await t.addGroup(), await picture())).file,
);

const group = { id: groupId };
const body = { name: newName, description: '<p>We watch the bay.</p>' };

/** So that the scene's group outlives the call that would delete it. */
const ownerOfPlatform = thing(async (scene) => {
  await scene.t.addPlatform({ organization_id: await groupId(scene) });
  return groupId(scene);
});

// prettier-ignore
export const GROUP_PERMISSIONS: Record<string, Audience | [Audience, Call]> = {
  'POST /v1/organizations':                         ['users', { body }],
  'GET /v1/organizations/{id}':                     ['anyone', group],
  'PUT /v1/organizations/{id}':                     ['admins', { ...group, body }],
  'DELETE /v1/organizations/{id}':                  ['admins', { id: ownerOfPlatform, status: 409 }],
  'POST /v1/organizations/{id}/verifications':      ['admins', { ...group, body: {}, status: 409 }], // It is verified.
  'POST /v1/organizations/{id}/media':              ['admins', { ...group, body: picture }],
  'DELETE /v1/organizations/{id}/media/{mediaId}':  ['admins', { ...group, mediaId }],
  'GET /v1/group-media/{file}':                     ['anyone', { file: mediaFile }],
  'PUT /v1/organizations/{id}/marker-icon':         ['admins', { ...group, body: picture }],
  'DELETE /v1/organizations/{id}/marker-icon':      ['admins', group],
};
