import type { Caller } from '../test-app';
import { datasetId, groupId, owner, type Scene } from './scene';

const inGroup = (is) => async (scene: Scene) =>
  scene.t.addUser({ organizationId: await groupId(scene), ...is });

/** One of two, as a group's last admin may not leave it. */
async function addAdmin({ t }: Scene, organizationId: number) {
  await t.addUser({ organizationId, role: 'admin' });
  return t.addUser({ organizationId, role: 'admin' });
}

async function addKey({ t }: Scene, obsDatasetId: number): Promise<Caller> {
  const reply = await t.post(`/api/v1/obs-datasets/${obsDatasetId}/ingest-keys`, {});

  return { ...t.visitor, headers: { authorization: `Bearer ${reply.json().key}` } };
}

/** Who calls. The group is the scene's, which owns whatever the call names. */
export const ROLES = {
  anonymous: async ({ t }) => t.visitor,
  'ingest key': async (scene) => addKey(scene, await datasetId(scene)),
  "a sister platform's key": async (scene) => {
    const sister = await scene.t.addPlatform({ organization_id: await groupId(scene) });

    return addKey(scene, sister.obs_dataset_id);
  },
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
const nobodies: Role[] = ['anonymous', 'ingest key', "a sister platform's key", 'operator'];
const siteAdmins: Role[] = ['site admin', 'operator'];
const admins: Role[] = ['group admin', ...siteAdmins];
const contributors: Role[] = ['contributor', ...admins];

/** The roles that each word of the permission table lets in. */
export const AUDIENCES = {
  anyone,
  /** Each for themselves. Keys and the operator token are nobody, and have no records. */
  users: anyone.filter((role) => !nobodies.includes(role)),
  owner: ["the record's owner"],
  members: ["the record's owner", 'member', ...contributors],
  /** For their own records about the group's things. */
  'member users': ["the record's owner", 'member', 'contributor', 'group admin', 'site admin'],
  'the asker': ['asked to join'],
  "the group's own people": ["the record's owner", 'member', 'contributor', 'group admin'],
  contributors,
  senders: ['ingest key', ...contributors],
  admins,
  'site admins': siteAdmins,
  operator: ['operator'],
} satisfies Record<string, Role[]>;
export type Audience = keyof typeof AUDIENCES;
