import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { setMarkerIcon } from '../../features/fleet';
import { savePartnerLogo } from '../../features/partners';
import { addPlatformEvent, setPlatformMetadata } from '../../features/platforms';
import type { TestApp } from '../test-app';

/** One group, and whatever of its things a call has asked for so far. */
export interface Scene {
  t: TestApp;
  isVerified: boolean;
  made: Map<unknown, Promise<unknown>>;
}

export function createScene(t: TestApp, isVerified = true): Scene {
  return { t, isVerified, made: new Map() };
}

/** Made when a call first names it, and then the same for the rest of the scene. */
export function thing<Value>(
  make: (scene: Scene) => Promise<Value>,
): (scene: Scene) => Promise<Value> {
  return (scene) => {
    if (!scene.made.has(make)) scene.made.set(make, make(scene));
    return scene.made.get(make) as Promise<Value>;
  };
}

/** A copy of the value, with the scene's own in place of each thing. */
export async function fill(value, scene: Scene) {
  if (typeof value === 'function') return value(scene);
  if (typeof value !== 'object' || value === null) return value;

  const filled = Array.isArray(value) ? [] : {};

  for (const [key, inner] of Object.entries(value)) filled[key] = await fill(inner, scene);
  return filled;
}

/** In each name, note and reading of an unverified group, so that a leak shows in any reply. */
export const GROUP_MARK = '43.21987';

const mark = ({ isVerified }: Scene) => (isVerified ? '43' : GROUP_MARK);

/** In each of the owner's own records. */
export const OWNER_MARK = 'of-the-owner';

export const groupId = thing(({ t, isVerified }) => t.addGroup({ verified: isVerified }));

const platform = thing(async (scene) => {
  const { t } = scene;
  const added = await t.addPlatform({
    organization_id: await groupId(scene),
    platform_name: `Drifter ${mark(scene)}`,
    platform_type: 'drifter',
  });

  await addPlatformEvent(t.services, added.platform_id, {
    event: 'activated',
    description: mark(scene),
  });
  await setPlatformMetadata(t.services, added.platform_id, { comment: mark(scene) });
  return added;
});

export const platformId = async (scene: Scene) => (await platform(scene)).platform_id;
export const datasetId = async (scene: Scene) => (await platform(scene)).obs_dataset_id;

export const readings = (scene: Scene) =>
  ['2024-07-01T00:00Z', '2024-07-01T01:00Z'].map((timestamp) => ({
    timestamp,
    standard_name: 'wind_speed',
    value: Number(mark(scene)),
    latitude: Number(mark(scene)),
    longitude: -87,
  }));

export const parameterId = thing(async (scene) => {
  const { t } = scene;

  await t.post(`/api/v1/obs-datasets/${await datasetId(scene)}/obs`, {
    observations: readings(scene),
  });

  const listed = await t.get(
    `/api/v1/parameters?platformId=${await platformId(scene)}`,
    t.operator,
  );
  const [{ parameter_id }] = listed.json();

  await t.db
    .insertInto('parameter_messages')
    .values({ parameter_id, message: mark(scene) })
    .execute();
  return parameter_id;
});

export const ingestKeyId = thing(async (scene) => {
  const path = `/api/v1/obs-datasets/${await datasetId(scene)}/ingest-keys`;

  return (await scene.t.post(path, { name: mark(scene) })).json().ingest_key_id;
});

export const dataFile = (scene: Scene) =>
  Buffer.from(`time,Air Temperature (°F)\n2024-07-01T00:00Z,${mark(scene)}\n`);

export const importId = thing(async (scene) => {
  const path = `/api/v1/obs-datasets/${await datasetId(scene)}/imports?filename=${mark(scene)}`;

  return (await scene.t.post(path, dataFile(scene))).json().import_id;
});

export const publishedId = thing(async (scene) => {
  const { t } = scene;
  const body = { organization_id: await groupId(scene), title: `Survey ${mark(scene)}` };
  const { id } = (await t.post('/api/v1/datasets', body)).json();

  await t.app.inject({
    method: 'PUT',
    url: `/api/v1/datasets/${id}/files?filename=a.csv`,
    headers: t.operator.headers,
    payload: dataFile(scene),
  });
  return id;
});

/** A member of the group, whose own records the others try to reach. */
export const owner = thing(async (scene) =>
  scene.t.addUser({ organizationId: await groupId(scene) }),
);
export const ownerId = async (scene: Scene) => (await owner(scene)).viewer.userId;

export const favoriteId = thing(async (scene) => {
  const body = { obs_dataset_id: await datasetId(scene), nickname: OWNER_MARK };
  const reply = await scene.t.post('/api/v1/obs-dataset-favorites', body, await owner(scene));

  return reply.json().obs_dataset_favorite_id;
});

export const VIEW = { name: 'Pier', query: 'lake=erie', summary: 'Lake Erie' };

export const savedViewId = thing(async (scene) => {
  const body = { ...VIEW, name: OWNER_MARK };

  return (await scene.t.post('/api/v1/saved-views', body, await owner(scene))).json().saved_view_id;
});

export const ANNOUNCEMENT = {
  announcement_title: 'Buoys are back',
  announcement_text: '<p>The season has begun.</p>',
  expiration_time: '2999-01-01T00:00:00Z',
};

export const announcementId = thing(
  async ({ t }) => (await t.post('/api/v1/announcements', ANNOUNCEMENT)).json().announcement_id,
);

export const alertBody = async (scene: Scene) => {
  await parameterId(scene);

  return {
    obs_dataset_id: await datasetId(scene),
    parameter_standard_name: 'wind_speed',
    obs_threshold_alert_configuration: { max_threshold: 10 },
  };
};

export const alertId = thing(async (scene) => {
  const body = { ...(await alertBody(scene)), name: OWNER_MARK };

  return (await scene.t.post('/api/v1/obs-alerts', body, await owner(scene))).json().obs_alert_id;
});

export const picture = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

export const markerIconFile = thing(async (scene) =>
  setMarkerIcon(scene.t.services, await scene.t.addGroup(), await picture()),
);

export const logoPath = thing(async ({ t }) => savePartnerLogo(t.services.blobs, await picture()));

export const pictureFile = thing(async (scene) => {
  const reply = await scene.t.app.inject({
    method: 'PUT',
    url: '/api/v1/user/picture',
    headers: { ...(await owner(scene)).headers, 'content-type': 'image/png' },
    payload: await picture(),
  });

  return reply.json().picture.split('/').at(-1);
});

export const newName = () => `n${randomUUID().slice(0, 8)}`;
export const newEmail = () => `${newName()}@example.org`;

/** What is in place before the reads are searched for leaks. */
export const STOCK = [
  alertId,
  publishedId,
  parameterId,
  ingestKeyId,
  importId,
  favoriteId,
  savedViewId,
];
