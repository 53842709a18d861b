import { toCanonical } from '@tern/shared/domain';
import fc from 'fast-check';
import { findParameterKind, PARAMETER_CONFIGURATIONS, readUnit } from '../parameters';
import { qartodOverride } from '@tern/shared/contract';
import { DEFAULTS } from './defaults';
import { flagReadings, reachOf } from './flag-readings';
import { aggregateFlag, flagOf, NO_FLAGS, QUALITY_TESTS, withFlag } from './flag-set';
import { forProfiling, rulesFor } from './rules';

const HOUR = 3600;
const WATER = 'sea_water_temperature';
const AIR = 'air_temperature';
const WAVES = 'sea_surface_wave_significant_height';

/** Values are in the unit that metric readers see, and may be limits such as '<0.1'. */
function series(name: string, values: (number | string)[], step = 600) {
  const { canonical_unit_id, preferred_metric_unit_id } = findParameterKind(name).configuration;
  const unit = readUnit(preferred_metric_unit_id, canonical_unit_id);

  return values.map((sent, index) => ({
    time: index * step,
    value: toCanonical(Number(String(sent).replace(/[<>]/, '')), unit),
    qualifier: /[<>]/.exec(String(sent))?.[0] ?? null,
    status: 'active',
    flags: NO_FLAGS,
  }));
}

const flagsFor = (name: string, values, step?: number, override?) =>
  flagReadings(series(name, values, step), rulesFor(name, override)).map(aggregateFlag);
const held = (value: number | string, count: number) => Array(count).fill(value);

test.each([
  ['a 30 m wave fails, and not its neighbours', WAVES, [1, 1.1, 30, 1.2, 1], [1, 1, 4, 1, 1]],
  ['a squall passes', 'wind_speed_of_gust', [5.7, 26.8, 24.7], [1, 1, 1]],
  ['a lone violent gust is only doubted', 'wind_speed_of_gust', [5, 34, 6], [1, 3, 1]],
  ['bearings pass across north', 'wind_from_direction', [359, 1, 3, 360], [1, 1, 1, 1]],
  ['a spike of 8 degrees fails', WATER, [20, 20.1, 28.1, 20.2, 20], [1, 1, 4, 3, 1]],
  ['an upwelling passes', WATER, [20, 19, 14, 10, 9], [1, 1, 1, 1, 1]],
  ['a heavy bloom passes', 'microcystin', [0, 3000, 0], [1, 1, 1]],
  ['a limit of detection is no spike', WATER, [20, '<30', 20.1], [1, 1, 1]],
  ['a limit fails only if all beyond it does', WATER, ['<99', '>99', '<-9', '>-9'], [1, 4, 4, 1]],
  ['no limits means not evaluated', 'solar_panel_voltage', [18], [2]],
])('%s', (_, name, values, expected) => {
  expect(flagsFor(name, values)).toEqual(expected);
});

test('daily samples get only the gross range, whose limits are inside it', () => {
  expect(flagsFor(WATER, [8, 20, 8, 35, 50, 40, -5], 24 * HOUR)).toEqual([1, 1, 1, 3, 4, 3, 3]);
  expect(flagsFor(AIR, held(8, 9), 24 * HOUR)).toEqual(held(1, 9));
});

test('a small step between readings a second apart is no steep rate', () => {
  expect(flagsFor(WATER, [20, 20.1, 20, 27], 1)).toEqual([1, 1, 1, 3]);
});

test("bearings go the short way round under a platform's own limits", () => {
  const limits = { spike_test: { suspect_threshold: 30 }, rate_of_change_test: { threshold: 0.1 } };

  expect(flagsFor('wind_from_direction', [359, 1, 358, 3], 600, limits)).toEqual([1, 1, 1, 1]);
  expect(flagsFor('wind_from_direction', [359, 90], 600, limits)).toEqual([1, 3]);
});

test('readings of another status, or of a profile, are not neighbours', () => {
  const readings = series(WATER, [8, 20, 8]);
  const mixed = readings.with(1, { ...readings[1], status: 'testing' });

  expect(flagReadings(mixed, rulesFor(WATER)).map(aggregateFlag)).toEqual([1, 1, 1]);
  expect(flagReadings(readings, forProfiling(rulesFor(WATER))).map(aggregateFlag)).toEqual([
    1, 1, 1,
  ]);
});

describe('a value that stands still', () => {
  test('is doubted in the air after 7 hours, and failed after 24', () => {
    expect(flagsFor(AIR, [15.1, 15.2, ...held(16, 26)], HOUR).slice(2)).toEqual([
      ...held(1, 7),
      ...held(3, 17),
      ...held(4, 2),
    ]);
  });

  test('gets half as long again on a sensor of whole degrees', () => {
    expect(flagsFor(AIR, [14, 15, ...held(16, 13)], HOUR).slice(2)).toEqual([...held(1, 11), 3, 3]);
  });

  test.each([
    ['calm air', 'wind_speed', 0],
    ['calm water', WAVES, 0.1],
    ['water under ice', WATER, 0.1],
    ['deep water', WATER, 4],
    ['fog', 'relative_humidity', 100],
    ['a toxin that is never found', 'microcystin', '<0.1'],
  ])('passes in %s', (_, name, value) => {
    expect(flagsFor(name, held(value, 100), HOUR)).toEqual(held(1, 100));
  });

  test('starts afresh after a gap', () => {
    const readings = series(AIR, held(16, 14), HOUR);
    const apart = readings.map((one, i) => ({ ...one, time: one.time + (i < 7 ? 0 : 4 * HOUR) }));

    expect(flagReadings(apart, rulesFor(AIR)).map(aggregateFlag)).toEqual(held(1, 14));
  });
});

test('every default is valid, and wind, waves and toxins fail only on gross range', () => {
  expect(Object.keys(DEFAULTS).filter((name) => !findParameterKind(name))).toEqual([]);

  for (const { standard_name } of PARAMETER_CONFIGURATIONS) {
    const { limits, nature } = rulesFor(standard_name);
    const fails = Object.values(limits).some((one) => one.fail_threshold);

    expect(qartodOverride.parse(limits)).toEqual(limits);
    expect([standard_name, fails && nature.failsOnlyOnRange]).toEqual([standard_name, false]);
  }
});

test("a reading's flags depend on nothing beyond the stated reach", () => {
  const run = fc.tuple(
    fc.constantFrom(15, 15.1, 16, 17, 30, 99),
    fc.constantFrom(600, HOUR, 3 * HOUR, 3 * HOUR + 1),
    fc.integer({ min: 1, max: 15 }),
  );

  fc.assert(
    fc.property(fc.constantFrom(AIR, WATER), fc.array(run), (name, runs) => {
      const rules = rulesFor(name);
      const { back, ahead } = reachOf(rules);
      let time = 0;
      const readings = runs.flatMap(([value, step, count]) =>
        series(name, held(value, count)).map((one) => ({ ...one, time: (time += step) })),
      );
      const alone = readings.map((one) => {
        const near = readings.filter(
          (r) => r.time >= one.time - back && r.time <= one.time + ahead,
        );

        return flagReadings(near, rules)[near.indexOf(one)];
      });

      expect(alone).toEqual(flagReadings(readings, rules));
    }),
  );
});

test('readings in a bad range fail, and cast no doubt on the good ones beside them', () => {
  const readings = series(WATER, [10, 10.1, 30, 30.1, 10.2, 10.3]);
  const badSpans = [[readings[2].time, readings[3].time]];
  const flags = flagReadings(readings, { ...rulesFor(WATER), badSpans });

  expect(flags.map(aggregateFlag)).toEqual([1, 1, 4, 4, 1, 1]);
});

test('each test keeps its own flag, and the aggregate is the worst in the order 2, 1, 3, 4', () => {
  const result = fc.tuple(fc.constantFrom(...QUALITY_TESTS), fc.constantFrom(1, 2, 3, 4));

  fc.assert(
    fc.property(fc.array(result), (results) => {
      const flags = results.reduce((set, [name, flag]) => withFlag(set, name, flag), NO_FLAGS);
      const standing = new Map(results);
      const worst = [4, 3, 1].find((flag) => [...standing.values()].includes(flag)) ?? 2;

      for (const name of QUALITY_TESTS) expect(flagOf(flags, name)).toBe(standing.get(name) ?? 2);
      expect(aggregateFlag(flags)).toBe(worst);
    }),
  );
});
