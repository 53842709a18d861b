import { toCanonical } from '@tern/shared/domain';
import fc from 'fast-check';
import { findParameterKind, readUnit } from '../parameters';
import { flagReadings } from './flag-readings';
import { aggregateFlag, flagOf, NO_FLAGS, QUALITY_TESTS, withFlag } from './flag-set';
import { rulesFor } from './rules';

function flagsFor(standardName: string, spelling: string, values: number[]) {
  const kind = findParameterKind(standardName);
  const unit = readUnit(spelling, kind.configuration.canonical_unit_id);
  const readings = values.map((value, index) => ({
    time: index * 600,
    value: toCanonical(value, unit),
    flags: NO_FLAGS,
  }));

  return flagReadings(readings, rulesFor(standardName)).map(aggregateFlag);
}

test.each([
  ['a 30 m wave fails', 'sea_surface_wave_significant_height', 'm', [0, 8.8, 30], [1, 1, 4]],
  ['a squall passes', 'wind_speed_of_gust', 'm/s', [5.7, 26.8, 24.7], [1, 1, 1]],
  ['bearings pass across north', 'wind_from_direction', 'deg', [359, 1, 3, 360], [1, 1, 1, 1]],
  ['hot water is doubted, then failed', 'sea_water_temperature', 'C', [0, 35, 50], [1, 3, 4]],
  ['a limit is inside its span in any unit', 'sea_water_temperature', 'F', [23, 104], [3, 3]],
  ['a heavy bloom passes', 'microcystin', 'ug/L', [0, 3000], [1, 1]],
  ['no limits means not evaluated', 'solar_panel_voltage', 'V', [18], [2]],
])('%s', (_, standardName, unit, values, expected) => {
  expect(flagsFor(standardName, unit, values)).toEqual(expected);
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
