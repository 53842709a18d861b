import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

export const ACCOUNT = { email: 'keeper@example.org', password: 'Lake-effect' };

const AWKWARD = 'Pier "A", (north) \\ Île {1} 🌊';
const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** Sends a file, or with no body fetches one. */
export async function transfer({ url, token }, method, path, body, type = 'text/csv') {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': type }) };
  const reply = await fetch(`${url}/api/${path}`, { method, headers, body });
  const content = Buffer.from(await reply.arrayBuffer());

  assert.ok(reply.ok, `${path} answered ${reply.status}: ${content.subarray(0, 300)}`);
  return content;
}

export function addBuoy(server, id, name = id) {
  return server.call('v1/platforms', {
    org_platform_id: id,
    platform_name: name,
    platform_type: 'moored_buoy',
    latitude: 43,
    longitude: -87,
  });
}

/** The values of a dataset's one parameter, by time. */
export async function readingsOf(site, obsDatasetId) {
  const [found] = await site.call(`v2/obs?obsDatasetId=${obsDatasetId}&startDate=2020-01-01`);
  const [values = []] = Object.values(found?.parameter_obs.values ?? {});

  return new Map(values.map((value, index) => [found.timestamps[index], value]));
}

async function asKeeper(server) {
  const { access_token: token } = await server.call('v1/accounts/token', { email: ACCOUNT.email });

  return {
    url: server.url,
    token,
    call: (path, body) => server.call(path, body, undefined, token),
  };
}

/** What groups and site admins manage. Resolves to the paths that read it back. */
async function manageSite(keeper, platformId, obsDatasetId) {
  const dataset = `v1/obs-datasets/${obsDatasetId}`;
  const ranges = `v1/platforms/${platformId}/bad-ranges`;
  const upload = (method, path) => transfer(keeper, method, path, PICTURE, 'image/png');

  const { organization_id } = await keeper.call('v1/organizations', {
    name: AWKWARD,
    description: '<p>We watch the bay.</p>',
  });
  const group = `v1/organizations/${organization_id}`;
  const { file } = JSON.parse(await upload('POST', `${group}/media`));

  await keeper.call(`${group}/invitations`, {
    email: 'guest@example.org',
    organization_role: 'member',
  });

  const { picture_url } = JSON.parse(await upload('PUT', `${dataset}/picture`));
  const { partner_id } = await keeper.call(`${dataset}/partners`, { name: AWKWARD });

  await upload('PUT', `${dataset}/partners/${partner_id}/logo`);
  await keeper.call('v1/featured-businesses', { name: 'Marina', details: AWKWARD });
  await keeper.call(ranges, {
    start_time: '2024-06-30T00:00:00Z',
    end_time: '2024-06-30T06:00:00Z',
    reason: 'On deck',
  });

  const [summary] = await keeper.call(`v1/obs-dataset-summaries?obsDatasetId=${obsDatasetId}`);
  const logo = summary.obs_dataset_partners[0].partner.s3_path;

  return [
    ...[group, `${group}/members`, ranges, 'v1/featured-businesses/all'],
    ...[`v1/group-media/${file}`, `v1/partners/images/${logo}`, picture_url.replace('/api/', '')],
  ];
}

/** Puts some of everything into an empty site. Resolves to the paths that read it back. */
export async function fillSite(server) {
  const { platform_id, obs_dataset_id } = await addBuoy(server, 'sample', AWKWARD);
  const dataset = `v1/obs-datasets/${obs_dataset_id}`;

  // Old readings are packed by the day, and new ones are rows.
  const thisHour = Math.floor(Date.now() / 3_600_000) * 3600;
  const observations = [Date.UTC(2024, 6, 1) / 1000, thisHour].flatMap((last) =>
    Array.from({ length: 200 }, (_, index) => ({
      timestamp: last - index * 600,
      standard_name: 'wind_speed',
      value: 5 + Math.sin(index),
    })),
  );
  await server.call(`${dataset}/obs`, { observations });
  await server.call(`${dataset}/ingest-keys`, { name: 'Logger' });

  const table = 'time,Air Temperature (°F)\n2024-07-01T00:00Z,71.5\n2024-07-01T01:00Z,70\n';
  await transfer(server, 'POST', `${dataset}/imports?filename=air.csv`, table);

  const { id } = await server.call('v1/datasets', { organization_id: 34, title: AWKWARD });
  const file = `v1/datasets/${id}/files?filename=survey.csv`;
  await transfer(server, 'PUT', file, table);

  await server.call('v1/announcements', {
    announcement_title: 'Buoys are back',
    announcement_text: '<p>The season has begun.</p>',
    expiration_time: '2999-01-01T00:00:00Z',
  });

  await server.call('v1/accounts', { ...ACCOUNT, role: 'admin' });
  const keeper = await asKeeper(server);
  const user = JSON.parse(await transfer(keeper, 'PUT', 'v1/user/picture', PICTURE, 'image/png'));

  await keeper.call('v1/obs-dataset-favorites', { obs_dataset_id, nickname: AWKWARD });
  await keeper.call('v1/saved-views', { name: 'Erie', query: 'lake=erie', summary: 'Lake Erie' });
  await keeper.call('v1/obs-alerts', {
    obs_dataset_id,
    parameter_standard_name: 'wind_speed',
    obs_threshold_alert_configuration: { max_threshold: 20 },
  });

  const days = `startDate=2024-01-01&endDate=${new Date().toISOString().slice(0, 10)}`;
  return [
    ...['v1/organizations', 'v1/obs-datasets.geojson', `v1/parameters?platformId=${platform_id}`],
    ...[`v2/obs?obsDatasetId=${obs_dataset_id}&${days}&includeQartod=true`],
    ...[`${dataset}/imports`, `${dataset}/ingest-keys`, `v1/datasets/${id}`, file],
    ...['v1/accounts', 'v1/announcements/all', `v1/pictures/${user.picture.split('/').at(-1)}`],
    ...['v1/obs-dataset-favorites', 'v1/saved-views', 'v1/obs-alerts'],
    ...(await manageSite(keeper, platform_id, obs_dataset_id)),
  ];
}

/** Time alone changes a reading's age, and what an alert makes of its silent sensor. */
function withoutClock(key, value) {
  if (key === 'last_updated_parameter_in_hours') return undefined;
  if (!value?.obs_alert_id) return value;

  const { state, acknowledged, ...rest } = value;
  return rest;
}

/** What each path answers: JSON without the site's address or the clock, or a file's SHA-256. */
export async function readSite(server, paths) {
  const keeper = await asKeeper(server);
  const answers = {};

  for (const path of paths) {
    const content = await transfer(keeper, 'GET', path);

    answers[path] = /^[[{]/.test(content)
      ? JSON.parse(String(content).replaceAll(server.url, ''), withoutClock)
      : createHash('sha256').update(content).digest('hex');
  }
  return answers;
}
