import { createTestApp, type TestApp } from '../../testing';
import { lastUpdatedByDataset } from '../observations';
import { setParameterHidden } from '../parameters';
import { addPlatformEvent } from '../platforms';
import { addBuoy, HOUR, PAST, wind } from './testing/buoy';

let t: TestApp;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());

/** Stands in the value and the latitude, so that any leak shows in a reply's text. */
const SECRET = 43.21987;

const READS = [
  'v2/obs-latest?',
  'v1/obs?startDate=2024-01-01&',
  'v2/obs?startDate=2024-01-01&',
  'v2/obs?startDate=2024-01-01&maxPoints=2&',
  'v1/obs-datasets-latest?includeObservations=true&',
  'v1/obs-datasets-latest?includeObservations=true&endDate=2024-07-01T00:30:00Z&',
];
const PATHS = 'v1/obs-dataset-trajectories.geojson?';

const pushSecrets = (drifter) =>
  drifter.push(
    [PAST, PAST + HOUR].map((at) => wind(at, SECRET, { latitude: SECRET, longitude: -87 })),
  );

async function addDrifter(changes = {}) {
  const drifter = await addBuoy(t, { platform_type: 'drifter', ...changes });

  await pushSecrets(drifter);
  return drifter;
}

async function callersFor({ organization_id: organizationId }) {
  return {
    insiders: [await t.addUser({ organizationId }), t.operator],
    outsiders: [
      t.visitor,
      await t.addUser({ organizationId: await t.addGroup(), role: 'admin' }),
      await t.addUser({ organizationId, pending: true }),
      await t.addUser({ organizationId, archived: true }),
    ],
  };
}

async function expectInsidersOnly(drifter, reads: string[], query = '', secret = `${SECRET}`) {
  const { insiders, outsiders } = await callersFor(drifter);

  for (const read of reads) {
    const url = `/api/${read}obsDatasetId=${drifter.id}&${query}`;

    for (const caller of insiders) expect((await t.get(url, caller)).body).toContain(secret);
    for (const caller of outsiders) expect((await t.get(url, caller)).body).not.toContain(secret);
  }
}

async function expectUnlisted(drifter) {
  const [{ parameter_id }] = await drifter.read(
    `v1/parameters?platformId=${drifter.platform_id}`,
    t.operator,
  );

  await t.db.insertInto('parameter_messages').values({ parameter_id, message: 'Fouled' }).execute();

  await expectInsidersOnly(drifter, ['v1/parameters?'], '', `"parameter_id":${parameter_id},`);
  await expectInsidersOnly(drifter, [`v1/parameters/${parameter_id}/messages?`], '', 'Fouled');
  await expectInsidersOnly(
    drifter,
    [`v1/parameter-messages?platformId=${drifter.platform_id}&`],
    '',
    'Fouled',
  );
  expect((await lastUpdatedByDataset(t.db, t.visitor.viewer)).has(drifter.id)).toBe(false);
}

test("an unverified group's data is for its members", async () => {
  const drifter = await addDrifter({ organization_id: await t.addGroup({ verified: false }) });

  await expectInsidersOnly(drifter, [...READS, PATHS]);
  await expectUnlisted(drifter);
  expect(await drifter.series()).toBeUndefined();
});

test('a hidden parameter is for members, even when asked for by id', async () => {
  const drifter = await addDrifter();
  const [{ parameter_id: id }] = await drifter.parameters();

  await setParameterHidden(t.services, id, true);

  await expectInsidersOnly(drifter, READS);
  await expectInsidersOnly(drifter, READS, `parameterId=${id}&parameterIds=${id}`);
  await expectUnlisted(drifter);
});

test('meta readings are hidden with their parent, also those that come later', async () => {
  const site = await addBuoy(t);
  const report = (standard_name: string) => site.push([wind(PAST, 1, { standard_name })]);

  await report('microcystin');
  await report('microcystin_llod');
  await setParameterHidden(t.services, (await site.parameters())[0].parameter_id, true);
  await report('microcystin_lloq');

  expect(await site.parameters()).toEqual([]);
});

test('testing data is for members who ask for it, and never shows through', async () => {
  const drifter = await addBuoy(t, {
    platform_type: 'drifter',
    firstEvent: { event: 'activated', event_time: new Date('2024-01-01') },
  });

  await addPlatformEvent(t.services, drifter.platform_id, {
    event: 'testing',
    event_time: new Date(PAST * 1000),
  });
  await drifter.push([wind(PAST - HOUR, 7)]);
  await pushSecrets(drifter);

  await expectInsidersOnly(drifter, [...READS, PATHS], 'collectionStatus=testing');
  for (const read of [...READS, PATHS]) {
    expect((await t.get(`/api/${read}obsDatasetId=${drifter.id}`)).body).not.toContain(`${SECRET}`);
  }
  expect((await drifter.latest())[0].observations).toMatchObject([{ value: 7 }]);
  expect((await lastUpdatedByDataset(t.db, t.visitor.viewer)).get(drifter.id)).toBe(PAST - HOUR);
});
