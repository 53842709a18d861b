import type { Caller } from '../test-app';
import type { Audience } from './roles';
import { groupId, newEmail, owner, thing, type Scene } from './scene';
import type { Call } from './table';

async function membershipId({ t }: Scene, caller: Caller) {
  return (await t.get('/api/v1/user-organizations', caller)).json()[0].user_organization_id;
}

const person = (is) =>
  thing(async (scene) =>
    membershipId(scene, await scene.t.addUser({ organizationId: await groupId(scene), ...is })),
  );

async function invite({ t }: Scene, organizationId: number, email: string) {
  const path = `/api/v1/organizations/${organizationId}/invitations`;

  return (await t.post(path, { email, organization_role: 'member' })).json().invitation_id;
}

const otherGroupId = thing(({ t }) => t.addGroup());
const sentId = thing(async (scene) => invite(scene, await groupId(scene), newEmail()));
const receivedId = thing(async (scene) => {
  const { email } = (await scene.t.get('/api/v1/user', await owner(scene))).json();

  return invite(scene, await otherGroupId(scene), email);
});

const group = { id: groupId };
const request = { id: person({ pending: true }) };
const member = { id: person({}) };
const role = { organization_role: 'contributor' };

// prettier-ignore
export const MEMBERSHIP_PERMISSIONS: Record<string, Audience | [Audience, Call]> = {
  'POST /v1/organizations/{id}/join-requests':    ['users', { id: otherGroupId }],
  'DELETE /v1/organizations/{id}/join-requests':  ['the asker', group],
  'POST /v1/organizations/{id}/leave':            ["the group's own people", group],
  'GET /v1/organizations/{id}/members':           ['members', group],
  'POST /v1/user-organizations/{id}/accept':      ['admins', request],
  'POST /v1/user-organizations/{id}/decline':     ['admins', request],
  'PUT /v1/user-organizations/{id}':              ['admins', { ...member, body: role }],
  'DELETE /v1/user-organizations/{id}':           ['admins', member],
  'POST /v1/user-organizations/{id}/recover':     ['admins', { id: person({ archived: true }) }],
  'GET /v1/organizations/{id}/invitations':       ['admins', group],
  'POST /v1/organizations/{id}/invitations':      ['admins', { ...group, body: { ...role, email: newEmail } }],
  'DELETE /v1/invitations/{id}':                  ['admins', { id: sentId }],
  'GET /v1/user/invitations':                     'users',
  'POST /v1/invitations/{id}/accept':             ['owner', { id: receivedId }],
  'POST /v1/invitations/{id}/decline':            ['owner', { id: receivedId }],
};
