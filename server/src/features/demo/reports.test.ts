import {
  DAY_SECONDS,
  GREAT_LAKES,
  HOUR_SECONDS,
  PLATFORM_TYPES,
  platformTypeGroup,
} from '@tern/shared/domain';
import fc from 'fast-check';
import { nearestWater } from '../platforms';
import { FLEET } from './fleet';
import { createReporter, type Report } from './reports';

const FIRST_START = Date.UTC(2027, 0, 10) / 1000;
const reporters = new Map(FLEET.map((one) => [one.id, createReporter(one, FIRST_START)]));
const anyTime = fc.integer({ min: FIRST_START, max: FIRST_START + 20 * 365 * DAY_SECONDS });

function reportsOf(id: string, after: number, days: number) {
  return reporters.get(`DEMO-${id}`)!.reportsIn({ after, until: after + days * DAY_SECONDS });
}

function valuesOf(reports: Report[], name: RegExp, depthMeters?: number) {
  return reports
    .flatMap(({ samples }) => samples)
    .filter(
      (one) => name.test(one.standardName) && (depthMeters ?? one.depthMeters) === one.depthMeters,
    )
    .map(({ value }) => value);
}

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const startOf = (month: number) => Date.UTC(2027, month - 1, 1) / 1000;

function correlation(a: number[], b: number[]) {
  const covariance = (x: number[], y: number[]) =>
    mean(x.map((v, i) => v * y[i]!)) - mean(x) * mean(y);

  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

it('has every kind of platform, each afloat or on a pier of its own lake', () => {
  expect(new Set(FLEET.map(({ id }) => id)).size).toBe(63);
  expect(new Set(FLEET.map(({ type }) => type))).toEqual(new Set(PLATFORM_TYPES));
  expect(new Set(FLEET.map(({ lake }) => lake))).toEqual(new Set(GREAT_LAKES));

  for (const { id, type, lake, latitude, longitude } of FLEET) {
    const water = nearestWater(latitude, longitude)!;
    const isPlaced = water.distanceKm <= (platformTypeGroup(type) === 'tower' ? 1.5 : 0);

    expect([id, water.bodyOfWater, isPlaced]).toEqual([id, lake, true]);
  }
});

it.each(FLEET.filter(({ route }) => route))('keeps $name moving, and off the land', (member) => {
  const { reportsIn } = createReporter({ ...member, stoppedDaysAgo: undefined }, FIRST_START);
  const fixes = Array.from({ length: 90 }, (_, day) => {
    const after = FIRST_START + day * DAY_SECONDS;

    return reportsIn({ after, until: after + HOUR_SECONDS })[0]!.position!;
  });

  expect(new Set(fixes.map(({ latitude }) => latitude)).size).toBeGreaterThan(80);
  expect(fixes.filter((at) => nearestWater(at.latitude, at.longitude)?.distanceKm !== 0)).toEqual(
    [],
  );
});

it('has some platform report every minute or two', () => {
  const hour = { after: FIRST_START, until: FIRST_START + HOUR_SECONDS };
  const times = [...reporters.values()].flatMap((one) =>
    one.reportsIn(hour).map(({ time }) => time),
  );

  const waits = times
    .sort((a, b) => a - b)
    .map((time, at) => time - (times[at - 1] ?? FIRST_START));

  expect(Math.max(...waits)).toBeLessThanOrEqual(120);
});

it('gives the same reports however a span is divided', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...FLEET),
      anyTime,
      fc.nat(HOUR_SECONDS),
      (platform, after, part) => {
        const { reportsIn } = reporters.get(platform.id)!;
        const [middle, until] = [after + part, after + HOUR_SECONDS];

        expect([
          ...reportsIn({ after, until: middle }),
          ...reportsIn({ after: middle, until }),
        ]).toEqual(reportsIn({ after, until }));
      },
    ),
  );
});

it('obeys physics on any day of any year', () => {
  fc.assert(
    fc.property(anyTime, (after) => {
      const broken = FLEET.filter(({ faults }) => !faults).flatMap(({ id }) =>
        reporters
          .get(id)!
          .reportsIn({ after, until: after + HOUR_SECONDS / 2 })
          .filter((report) => {
            const of = (name: RegExp) => valuesOf([report], name);
            const [air = 0, wind = 0] = [of(/^air_temp/)[0], of(/^wind_speed$/)[0]];

            return !(
              of(/water_temp/).every((water) => water > 0 && water < 31) &&
              of(/dew_point/).every((dewPoint) => dewPoint <= air) &&
              of(/gust/).every((gust) => gust >= wind) &&
              of(/direction/).every((bearing) => bearing >= 0 && bearing < 360) &&
              of(/height/).every((meters) => meters < 9) &&
              of(/^(?!air_temp|dew_point)/).every((value) => value >= 0) &&
              air > -30 &&
              air < 36 &&
              wind < 31
            );
          }),
      );

      expect(broken).toEqual([]);
    }),
  );
});

it('is layered in summer and mixed in winter', () => {
  const spread = (month: number) => {
    const reports = reportsOf('M01', startOf(month), 2);

    return mean(valuesOf(reports, /water_temp/, 0)) - mean(valuesOf(reports, /water_temp/, 25));
  };

  expect(spread(8)).toBeGreaterThan(10);
  for (const month of [1, 2, 3, 4, 12]) expect(Math.abs(spread(month))).toBeLessThan(0.7);
});

it('has the sun up for longer in June than in December, and never at night', () => {
  const sunlitHours = (month: number) =>
    reportsOf('M01', startOf(month) + 6 * HOUR_SECONDS + 20 * DAY_SECONDS, 1)
      .filter((report) => valuesOf([report], /shortwave/)[0]! > 0)
      .map(({ time }) => (time % DAY_SECONDS) / HOUR_SECONDS);

  expect(sunlitHours(6).length / 6).toBeCloseTo(15, 0);
  expect(sunlitHours(12).length / 6).toBeCloseTo(8.6, 0);
  expect(sunlitHours(12).filter((hour) => hour < 13 || hour > 22.5)).toEqual([]);
});

it('has neighbours share their weather, and waves follow wind and open water', () => {
  const month = (id: string) => reportsOf(id, startOf(11), 30);
  const [open, nearby, sheltered] = [month('M06'), month('M05'), month('M08')];
  const wind = valuesOf(open, /^wind_speed$/);

  expect(correlation(wind, valuesOf(nearby, /^wind_speed$/))).toBeGreaterThan(0.8);
  expect(correlation(wind, valuesOf(open, /height/))).toBeGreaterThan(0.7);
  expect(mean(valuesOf(open, /height/))).toBeGreaterThan(1.5 * mean(valuesOf(sheltered, /height/)));
});

it('finds toxin in western Lake Erie in August, little in February, and none in Lake Superior', () => {
  const shallow = (id: string, month: number) =>
    reportsOf(id, startOf(month), 14).map(({ samples }) =>
      samples.find((one) => one.standardName === 'microcystin'),
    );

  expect(shallow('E10', 8).every((one) => one!.value > 0.3 && one!.qualifier !== '<')).toBe(true);
  expect(shallow('E10', 2).every((one) => one!.value < 0.3)).toBe(true);
  expect(shallow('S12', 8)).toMatchObject(Array(28).fill({ value: 0.1, qualifier: '<' }));
});

it('has meta readings that agree with the toxin at each depth', () => {
  for (const report of [2, 8].flatMap((month) => reportsOf('E10', startOf(month), 14))) {
    const toxins = report.samples.filter((one) => one.standardName === 'microcystin');

    expect(toxins.map((one) => one.depthMeters)).toEqual([1, 5]);
    expect(valuesOf([report], /lt_llod/)).toEqual(toxins.map((one) => +(one.qualifier === '<')));
    expect(valuesOf([report], /gt_uloq/)).toEqual(toxins.map((one) => +(one.qualifier === '>')));
  }
});

it('has 15 organisms that make up each sample, with Microcystis ahead in a summer bay', () => {
  for (const report of reportsOf('E11', startOf(1), 365)) {
    expect(valuesOf([report], /_count$/)).toHaveLength(15);
    expect(15 * mean(valuesOf([report], /_abundance$/))).toBeCloseTo(100, 1);
  }

  const share = (id: string, month: number) =>
    mean(valuesOf(reportsOf(id, startOf(month), 30), /^microcystis_abundance/));

  expect(share('E11', 8)).toBeGreaterThan(25);
  expect(Math.max(share('E11', 2), share('S11', 8))).toBeLessThan(12);
});
