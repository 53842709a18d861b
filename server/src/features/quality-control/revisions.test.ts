import fc from 'fast-check';
import { sql } from 'kysely';
import { createTestApp, type TestApp } from '../../testing';
import { ingestSeries, undoImport } from '../ingest';
import { addBuoy, DAY, HOUR, PAST, TODAY, water, wind } from '../ingest/testing/buoy';
import { loadDays } from '../observations';
import { setParameterHidden } from '../parameters';
import { flagReadings, rulesFor } from '../quality';

const WATER = 'sea_water_temperature';
const AIR = 'air_temperature';

let t: TestApp;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());

const flagsOf = async (buoy) => Object.values((await buoy.series()).parameter_obs.qartod);
const rowsOf = async (query) => (await query.execute(t.db)).rows;

async function stored(buoy, name: string) {
  const parameter = (await buoy.parameters()).find((one) => one.standard_name === name);
  const range = { parameterId: parameter?.parameter_id ?? 0, start: 0, end: TODAY + DAY };

  return (await loadDays(t.db, [range])).flatMap(({ readings }) => readings);
}

async function newImport({ platform_id }): Promise<number> {
  const [row] = await rowsOf(sql`
    insert into imports (platform_id, filename) values (${platform_id}, 'a.csv') returning *`);

  return row.import_id;
}

async function importInto(buoy, series): Promise<number> {
  const importId = await newImport(buoy);

  await ingestSeries(t.services, buoy.id, series, { importId });
  return importId;
}

const winds = (times: number[], values: number[], rest = {}) => [
  { standardName: 'wind_speed', times, values, ...rest },
];

describe('flags', () => {
  test('after any arrivals, corrections and undoing are those of one run over the series', () => {
    // Hours before today's midnight, so that calls span open and sealed days.
    const call = fc.record({
      first: fc.nat(70),
      count: fc.integer({ min: 1, max: 30 }),
      every: fc.constantFrom(1, 1, 2, 4),
      value: fc.constantFrom(288, 288, 288.1, 289, 300, 400),
      isUndone: fc.boolean(),
    });

    return fc.assert(
      fc.asyncProperty(fc.array(call, { minLength: 3, maxLength: 6 }), async (calls) => {
        const buoy = await addBuoy(t);
        const expected = new Map();
        const undone = [];

        for (const { first, count, every, value, isUndone } of calls) {
          const times = Array.from({ length: count }, (_, i) => TODAY - (first + i * every) * HOUR);
          const values = times.map(() => value);
          const importId = await importInto(buoy, [{ standardName: AIR, times, values }]);

          if (isUndone) undone[first % 2 ? 'push' : 'unshift'](importId);
          else for (const time of times) expected.set(time, values[0]);
        }
        for (const importId of undone) await undoImport(t.services, buoy.id, importId);

        const readings = await stored(buoy, AIR);
        const latest = (await buoy.latest())[0]?.observations[0];

        expect(new Map(readings.map(({ time, value }) => [time, value]))).toEqual(expected);
        expect(readings.map(({ flags }) => flags)).toEqual(flagReadings(readings, rulesFor(AIR)));
        expect([latest?.timestamp, latest?.value, latest?.qartod]).toEqual([
          readings.at(-1)?.time,
          readings.at(-1)?.value,
          (await flagsOf(buoy))[0]?.at(-1),
        ]);
      }),
      { numRuns: 10 },
    );
  });

  test('a spike fails once the next reading arrives, and untouched days are not rewritten', async () => {
    const buoy = await addBuoy(t);
    const versions = () =>
      rowsOf(sql`select xmin::text from packed_days where day = ${PAST / DAY - 1}`);

    await buoy.push([water(PAST - 1200, 20), water(PAST - 600, 20.1), water(PAST + HOUR, 28)]);
    expect(await flagsOf(buoy)).toEqual([[1, 1, 1]]);

    const before = await versions();

    await buoy.push([water(PAST + 2 * HOUR, 20)]);
    expect(await flagsOf(buoy)).toEqual([[1, 1, 4, 1]]);
    expect(await versions()).toEqual(before);
  });

  test('are given test by test, by either spelling of the time', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([20, 28, 20].map((value, i) => water(PAST + i * 600, value)));

    const [{ parameter_id }] = await buoy.parameters();
    const path = `v1/obs-with-qartod?parameterId=${parameter_id}&timestamp=`;

    expect(await buoy.read(`${path}${PAST + 600}`)).toEqual([
      { test: 'gross_range_test_quality_flag', result: 1 },
      { test: 'spike_test_quality_flag', result: 4 },
      { test: 'rate_of_change_test_quality_flag', result: 3 },
      { test: 'flat_line_test_quality_flag', result: 1 },
    ]);
    expect((await buoy.read(`${path}2024-07-01T00:20:00Z`))[1].result).toBe(2);
    expect(await buoy.read(`${path}${PAST + 1}`)).toEqual([]);
    expect((await t.get(`/api/${path}noon`)).statusCode).toBe(400);

    await setParameterHidden(t.services, parameter_id, true);
    expect((await t.get(`/api/${path}${PAST}`)).statusCode).toBe(404);
  });

  test('say why water near freezing passes when it stands still', async () => {
    const buoy = await addBuoy(t);

    await buoy.push(Array.from({ length: 73 }, (_, i) => water(PAST + i * HOUR, 4)));

    const [{ parameter_id }] = await buoy.parameters();
    const path = `v1/obs-with-qartod?parameterId=${parameter_id}&timestamp=${PAST + 3 * DAY}`;

    expect((await buoy.read(path))[3]).toEqual({
      test: 'flat_line_test_quality_flag',
      result: 1,
      reason: expect.stringContaining('may stand still'),
    });
  });

  test('of testing data are for its owners', async () => {
    const buoy = await addBuoy(t, { firstEvent: { event: 'testing' } });

    await buoy.push([wind(PAST)]);

    const [{ parameter_id }] = await buoy.parameters();
    const path = `v1/obs-with-qartod?parameterId=${parameter_id}&timestamp=${PAST}`;

    expect(await buoy.read(path)).toEqual([]);
    expect(await buoy.read(path, t.operator)).toHaveLength(4);
  });
});

describe("a platform's own limits", () => {
  const change = ({ platform_id }, name: string, payload?: object) =>
    t.app.inject({
      method: payload ? 'PUT' : 'DELETE',
      url: `/api/v1/platforms/${platform_id}/qartod-overrides/${name}`,
      headers: t.operator.headers,
      payload,
    });
  const narrow = { gross_range_test: { fail_span: [273.15, 290] }, spike_test: null };

  test('revise stored flags and the latest, tell listeners, and can be cleared', async () => {
    const [buoy, other] = [await addBuoy(t), await addBuoy(t)];
    const limitsOf = async ({ platform_id }, caller?) =>
      (await buoy.read(`v1/qartod-configuration?platformId=${platform_id}`, caller)).cf[WATER];
    const defaults = (await buoy.read('v1/qartod-configuration')).cf[WATER];
    const heard = [];

    await buoy.push([water(PAST, 20), water(PAST + DAY, 10), water(TODAY, 20)]);

    const stop = t.services.notify.subscribe('readings', (notice) => heard.push(notice));

    await change(buoy, WATER, narrow);
    expect(await flagsOf(buoy)).toEqual([[1, 1, 4]]);
    expect(heard.splice(0)).toEqual([{ obsDatasetId: buoy.id, isPublic: true }]);

    await t.runJobs().finally(stop);

    expect(await flagsOf(buoy)).toEqual([[4, 1, 4]]);
    expect((await buoy.latest())[0].observations).toMatchObject([{ qartod: 4 }]);
    expect(heard).toEqual([{ obsDatasetId: buoy.id, isPublic: true }]);
    expect(Object.keys(defaults)).toHaveLength(4);
    expect(await limitsOf(buoy)).toEqual({ ...defaults, ...narrow, spike_test: undefined });
    expect(await limitsOf(other)).toEqual(defaults);

    await change(buoy, WATER);
    await t.runJobs();
    expect(await flagsOf(buoy)).toEqual([[1, 1, 1]]);
  });

  test('do not give a hidden parameter away', async () => {
    const buoy = await addBuoy(t);
    const path = `v1/platforms/${buoy.platform_id}/qartod-overrides`;

    await buoy.push([water(PAST, 20)]);
    await change(buoy, WATER, narrow);
    await setParameterHidden(t.services, (await buoy.parameters())[0].parameter_id, true);

    expect([await buoy.read(path), await buoy.read(path, t.operator)]).toEqual([
      {},
      { [WATER]: narrow },
    ]);
  });

  test.each([
    ['warmth', narrow, /no such standard name/],
    [WATER, { spike: null }, /spike/],
    [WATER, { gross_range_test: { fail_span: [0, 1], suspect_span: [0, 2] } }, /inside fail_span/],
    [WATER, { spike_test: { suspect_threshold: 2, fail_threshold: 1 } }, /not be below/],
    [WATER, { flat_line_test: { suspect_threshold: 1e9, tolerance: 1 } }, /7 days/],
    ['wind_speed', { spike_test: { fail_threshold: 9 } }, /only on gross range/],
  ])('are refused for %s as %j', async (name, override, reason) => {
    expect((await change(await addBuoy(t), name, override)).json().detail).toMatch(reason);
  });
});

describe('an import', () => {
  test('has a dry run that counts the same and writes nothing', async () => {
    const drifter = await addBuoy(t, { platform_type: 'drifter' });
    const times = [PAST, PAST + 600, TODAY, TODAY, 5];
    const fixes = { latitudes: times.map(() => 44), longitudes: times.map(() => -87) };
    const series = [
      ...winds(times, [1, 3, 4, 4, 5], fixes),
      { standardName: 'microcystin', times: [PAST, TODAY], values: [0.1, null], qualifiers: ['<'] },
    ];
    const send = (options) => ingestSeries(t.services, drifter.id, series, options);
    const state = async () => [
      await drifter.parameters(),
      await drifter.series(),
      await rowsOf(sql`select * from track_points`),
    ];

    await drifter.push([wind(PAST, 1), wind(PAST + 600, 2)]);

    const before = await state();
    const dry = await send({ dryRun: true });

    expect(dry).toMatchObject({ accepted: 2, duplicates: 2, replaced: 1, missing: 1 });
    expect(await send({ dryRun: true, asIfEmpty: true })).toMatchObject({ accepted: 4 });
    expect(await state()).toEqual(before);
    expect(await send({})).toEqual(dry);
    expect(await stored(drifter, 'microcystin')).toMatchObject([{ qualifier: '<' }]);
  });

  test("is told what each batch replaced, inside the batch's transaction", async () => {
    const buoy = await addBuoy(t);
    const onBatch = jest.fn().mockRejectedValue(new Error('lost'));

    await buoy.push([wind(PAST, 1)]);

    await expect(
      ingestSeries(t.services, buoy.id, winds([PAST], [2]), { onBatch }),
    ).rejects.toThrow('lost');
    expect(onBatch.mock.calls[0][1].replacedReadings).toMatchObject([{ readings: [{ value: 1 }] }]);
    expect(await buoy.values()).toEqual([[1]]);
  });

  test('is undone but for what has replaced it since, and its empty parameters go', async () => {
    const [buoy, sister] = [await addBuoy(t), await addBuoy(t)];

    await buoy.push([wind(PAST, 1), wind(PAST + 600, 2)]);

    const importId = await importInto(buoy, [
      ...winds([PAST, PAST + 600, TODAY], [11, 12, 13]),
      { standardName: AIR, times: [PAST], values: [290] },
    ]);

    await ingestSeries(t.services, sister.id, winds([PAST], [7]), { importId });
    await buoy.push([wind(PAST + 600, 3)]);

    expect(await undoImport(t.services, buoy.id, importId)).toEqual({ removed: 3, restored: 1 });
    expect(await undoImport(t.services, buoy.id, importId)).toEqual({ removed: 0, restored: 0 });
    expect([await buoy.values(), await sister.values()]).toEqual([[[1, 3]], [[7]]]);
    expect(await buoy.parameters()).toHaveLength(1);
    expect(await buoy.latest()).toMatchObject([
      { interval_seconds: 600, observations: [{ value: 3 }] },
    ]);
  });

  test('leaves what the standing imports sent, after each undo in any order', () => {
    const call = fc.record({
      sent: fc.array(fc.constantFrom(0, 43, 43, 43, 44), { minLength: 6, maxLength: 6 }),
      turn: fc.nat(9),
    });
    const slots = [PAST, PAST + 600, PAST + DAY, PAST + 4 * DAY, TODAY, TODAY + 1];

    return fc.assert(
      fc.asyncProperty(fc.array(call, { minLength: 4, maxLength: 4 }), async (calls) => {
        const drifter = await addBuoy(t, { platform_type: 'drifter' });
        const standing = new Set<{ importId: number; turn: number; sent: number[] }>();

        for (const { sent, turn } of calls) {
          const [times, latitudes] = [slots.filter((_, at) => sent[at]), sent.filter(Boolean)];
          const fixes = { latitudes, longitudes: times.map(() => -87) };

          standing.add({
            sent,
            turn,
            importId: await importInto(drifter, winds(times, latitudes, fixes)),
          });
        }
        for (const one of [...standing].sort((a, b) => a.turn - b.turn)) {
          await undoImport(t.services, drifter.id, one.importId);
          standing.delete(one);

          const expected = slots.flatMap((time, at) => {
            const value = [...standing].findLast(({ sent }) => sent[at])?.sent[at];

            return value ? { time, value } : [];
          });

          expect(await stored(drifter, 'wind_speed')).toMatchObject(expected);
          expect(
            await rowsOf(sql`select time, latitude as value from track_points
              where platform_id = ${drifter.platform_id} order by time`),
          ).toEqual(expected);
        }
      }),
      { numRuns: 8 },
    );
  });

  test('of a cumulative file records one span, however many days it repeats', async () => {
    const buoy = await addBuoy(t);
    const send = (count: number) => {
      const times = Array.from({ length: count }, (_, at) => PAST + at * at * 5 * HOUR);

      return importInto(
        buoy,
        winds(
          times,
          times.map(() => 5),
        ),
      );
    };
    const [first, , last] = [await send(10), await send(20), await send(21)];

    expect(
      await rowsOf(sql`select 1 from repeated_readings where import_id = ${last}`),
    ).toHaveLength(1);
    expect(await undoImport(t.services, buoy.id, first)).toEqual({ removed: 0, restored: 0 });
    expect(await stored(buoy, 'wind_speed')).toHaveLength(21);
  });

  test('takes its positions with it, in any order, back to where the platform began', async () => {
    const drifter = await addBuoy(t, { platform_type: 'drifter' });
    const sail = (times: number[], latitudes: number[]) =>
      importInto(drifter, winds(times, latitudes, { latitudes, longitudes: [-87, -87] }));
    const latitudes = async () => {
      const rows = await rowsOf(sql`
        select latitude, time from track_points where platform_id = ${drifter.platform_id}
        union all select latitude, null from platforms where platform_id = ${drifter.platform_id}
        order by time`);

      return rows.map(({ latitude }) => latitude);
    };
    const first = await sail([PAST, PAST + 600], [43.1, 43.2]);
    const second = await sail([PAST + 600, PAST + 1200], [43.3, 43.4]);
    const third = await sail([PAST + 600, PAST + 1200], [43.5, 43.6]);

    await undoImport(t.services, drifter.id, second);
    expect(await latitudes()).toEqual([43.1, 43.5, 43.6, 43.6]);
    await undoImport(t.services, drifter.id, third);
    expect(await latitudes()).toEqual([43.1, 43.2, 43.2]);
    await undoImport(t.services, drifter.id, first);
    expect(await latitudes()).toEqual([43]);
  });
});

describe.each([
  ['an open day', TODAY],
  ['a sealed day', PAST],
])('currents in %s', (_, day) => {
  const [EAST, NORTH] = ['eastward_sea_water_velocity', 'northward_sea_water_velocity'];
  const [SPEED, DIRECTION] = ['sea_water_speed', 'sea_water_velocity_to_direction'];
  const times = [day - 600, day, day + 1];
  const column = (standardName: string, values) => [
    { standardName, depthMeters: 5, times, values },
  ];
  const valuesOf = async (buoy, name: string) =>
    (await stored(buoy, name)).map(({ value }) => Number(value.toFixed(2)));

  test('follow their components, give way to sent values, and are undone', async () => {
    const buoy = await addBuoy(t);

    await importInto(buoy, column(EAST, [0.3, -0.1, 0]));

    const north = await importInto(buoy, column(NORTH, [0.4, 0, 0]));

    expect(await valuesOf(buoy, SPEED)).toEqual([0.5, 0.1, 0]);
    expect(await valuesOf(buoy, DIRECTION)).toEqual([36.87, 270]);

    const sent = await importInto(buoy, column(SPEED, [null, 0.12, null]));

    await importInto(buoy, column(EAST, [0, -0.2, 99]));
    expect(await valuesOf(buoy, SPEED)).toEqual([0.4, 0.12]);
    expect(await valuesOf(buoy, DIRECTION)).toEqual([0, 270]);

    await undoImport(t.services, buoy.id, sent);
    expect(await valuesOf(buoy, SPEED)).toEqual([0.4, 0.2]);

    await undoImport(t.services, buoy.id, north);
    expect(await buoy.parameters()).toMatchObject([{ standard_name: EAST }]);
  });
});
