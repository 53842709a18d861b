import type { Caller } from '../test-app';
import { groupId, owner, type Scene } from './scene';

const inGroup = (is) => async (scene: Scene) =>
  scene.t.addUser({ organizationId: await groupId(scene), ...is });

/** One of two, as a group's last admin may not leave it. */
async function addAdmin({ t }: Scene, organizationId: number) {
  await t.addUser({ organizationId, role: 'admin' });
  return t.addUser({ organizationId, role: 'admin' });
}

/** Who calls. The group is the scene's, which owns whatever the call names. */
export const ROLES = {
  anonymous: async ({ t }) => t.visitor,
  'signed in': ({ t }) => t.addUser(),
  'asked to join': inGroup({ role: 'admin', pending: true }),
  'former admin': inGroup({ role: 'admin', archived: true }),
  'admin of another group': async (scene) => addAdmin(scene, await scene.t.addGroup()),
  "the record's owner": owner,
  member: inGroup({ role: 'member' }),
  contributor: inGroup({ role: 'contributor' }),
  'group admin': async (scene) => addAdmin(scene, await groupId(scene)),
  'site admin': ({ t }) => t.addUser({ siteAdmin: true }),
  operator: async ({ t }) => t.operator,
} satisfies Record<string, (scene: Scene) => Promise<Caller>>;
export type Role = keyof typeof ROLES;

const anyone = Object.keys(ROLES) as Role[];
const siteAdmins: Role[] = ['site admin', 'operator'];
const admins: Role[] = ['group admin', ...siteAdmins];
const contributors: Role[] = ['contributor', ...admins];

/** The roles that each word of the permission table lets in. */
export const AUDIENCES = {
  anyone,
  /** Each for themselves. The operator token is nobody, and has no records. */
  users: anyone.filter((role) => role !== 'anonymous' && role !== 'operator'),
  owner: ["the record's owner"],
  members: ["the record's owner", 'member', ...contributors],
  contributors,
  admins,
  'site admins': siteAdmins,
  operator: ['operator'],
} satisfies Record<string, Role[]>;
export type Audience = keyof typeof AUDIENCES;
