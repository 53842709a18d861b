import fc from 'fast-check';
import { sql } from 'kysely';
import { createTestApp, type TestApp } from '../../testing';
import { ingest, ingestSeries } from '.';
import { deleteReadingsBefore, sealDays, sealing } from '../observations';
import { addBuoy, DAY, PAST, TODAY, water, wind } from './testing/buoy';

let t: TestApp;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());
afterEach(() => jest.restoreAllMocks());

const sealEverything = () => sealDays(t.db, TODAY + 9 * DAY);

async function rowCounts({ platform_id }) {
  const { rows } = await sql`
    with own as (select parameter_id from parameters where platform_id = ${platform_id})
    select (select count(*) from recent_readings natural join own) as recent,
      (select count(*) from packed_days natural join own) as packed`.execute(t.db);

  return rows[0];
}

/** Pushes as if it were that time, so that a day of the past is still open. */
async function pushAt(nowSeconds: number, buoy, readings: unknown[]) {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(nowSeconds * 1000);

  await ingest(t.services, buoy.id, readings);
  clock.mockRestore();
}

test('the job seals the days that are over, and no read can tell', async () => {
  const buoy = await addBuoy(t);

  await pushAt(PAST + 600, buoy, [wind(PAST, 0.1), wind(PAST + 600, '>99'), water(PAST, 1 / 3)]);
  await buoy.push([wind(TODAY)]);

  const before = await buoy.series();

  expect(await rowCounts(buoy)).toEqual({ recent: 4, packed: 0 });

  await t.services.jobs.enqueue(t.db, sealing, {});
  await t.runJobs();

  expect(await rowCounts(buoy)).toEqual({ recent: 1, packed: 2 });
  expect(await buoy.series()).toEqual(before);
});

test('a late reading for a day that is over, but not yet sealed, seals it', async () => {
  const buoy = await addBuoy(t);

  await pushAt(PAST, buoy, [wind(PAST, 1)]);
  await buoy.push([wind(PAST + 600, 2)]);

  expect(await rowCounts(buoy)).toEqual({ recent: 0, packed: 1 });
  expect(await buoy.values()).toEqual([[1, 2]]);
});

test('pushes, reads and sealing at once lose nothing and double nothing', async () => {
  const buoy = await addBuoy(t);
  const times = Array.from({ length: 40 }, (_, index) => TODAY + index);

  // Each time is sent twice, with its sensors in both orders, while they are still unregistered.
  const results = await Promise.all(
    times.flatMap((time, index) => {
      const readings = [wind(time), water(time, 9)];
      const alongside = async () => {
        const result = await buoy.push(readings.toReversed());

        if (index % 10 === 5) await sealEverything();
        expect((await buoy.series()).timestamps.filter((seen) => seen === time)).toEqual([time]);
        return result;
      };

      return [buoy.push(readings), alongside()];
    }),
  );

  expect(results.reduce((sum, { accepted }) => sum + accepted, 0)).toBe(80);
  expect((await buoy.series()).timestamps).toEqual(times);
  expect((await buoy.values()).flat()).not.toContain(null);
  expect(await buoy.latest()).toMatchObject(
    Array(2).fill({ observations: [{ timestamp: times[39] }] }),
  );
});

test('any order of pushes and sealing gives the last value sent for each time, exactly', async () => {
  const time = fc.constantFrom(PAST, PAST + DAY - 1, PAST + DAY, TODAY - 1, TODAY, TODAY + 1);
  const value = fc.double({ min: -998, noNaN: true, noDefaultInfinity: true }).map((v) => v + 0);
  const step = fc.record({
    sent: fc.array(fc.tuple(time, value), { minLength: 1 }),
    seal: fc.boolean(),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 4 }), async (steps) => {
      const buoy = await addBuoy(t);
      const expected = [...new Map(steps.flatMap(({ sent }) => sent))].sort(([a], [b]) => a - b);

      for (const { sent, seal } of steps) {
        await buoy.push(sent.map(([at, speed]) => wind(at, speed)));
        if (seal) await sealEverything();
      }

      const [{ timestamp, value: latest }] = (await buoy.latest())[0].observations;

      expect(await buoy.values()).toEqual([expected.map(([, speed]) => speed)]);
      expect([timestamp, latest]).toEqual(expected.at(-1));
    }),
    { numRuns: 15 },
  );
});

test('a day of more readings than one transaction takes is stored whole', async () => {
  const buoy = await addBuoy(t);
  const seconds = (start: number, length: number) => Array.from({ length }, (_, i) => start + i);
  const times = [...seconds(PAST, 61_000), ...seconds(TODAY, 2500)];

  await ingestSeries(t.services, buoy.id, [{ standardName: 'wind_speed', times, values: times }]);

  expect(await buoy.values()).toEqual([times]);
});

test('a sealed value of an hourly sensor takes at most 20 bytes, index included', async () => {
  const buoy = await addBuoy(t);
  const times = Array.from({ length: 48_000 }, (_, hour) => PAST - hour * 3600);
  const values = times.map((time) => 5 + Math.sin(time));
  const size = async () =>
    (await sql`select pg_total_relation_size('packed_days') as bytes`.execute(t.db)).rows[0].bytes;
  const before = await size();

  await ingestSeries(t.services, buoy.id, [{ standardName: 'wind_speed', times, values }]);

  expect(((await size()) - before) / times.length).toBeLessThanOrEqual(20);
});

test('retention deletes whole days of the given datasets only', async () => {
  const [buoy, other] = [await addBuoy(t), await addBuoy(t)];

  for (const one of [buoy, other]) await one.push([wind(PAST, 1), wind(PAST + DAY, 2)]);
  await deleteReadingsBefore(t.services, [buoy.id], PAST + DAY + 600);

  expect([await buoy.values(), await other.values()]).toEqual([[[2]], [[1, 2]]]);
});
