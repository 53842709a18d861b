import { execFileSync, spawnSync } from 'node:child_process';
import { formatValue, fromCanonical, toCanonical } from '@tern/shared/domain';
import fc from 'fast-check';
import { PARAMETER_CONFIGURATIONS } from './catalogue';
import { UNITS } from './unit-table';
import { readUnit, unitRelativeTo } from './units';

test.each([
  [19.5, 'meters_per_second', 'knots', '37.90'],
  [295.1, 'kelvin', 'fahrenheit', '71.51'],
  [273.15, 'kelvin', 'celsius', '0.00'],
  [101_325, 'pa', 'inches_of_mercury', '29.92'],
  [0.9144, 'meters', 'feet', '3.00'],
  [0.00953, 'kilograms_per_cubic_meter', 'milligrams_per_liter', '9.53'],
])('%d %s in %s is %s', (value, canonical, id, shown) => {
  expect(formatValue(value, unitRelativeTo(id, canonical))).toBe(shown);
});

test.each([
  ['kelvin', 'celsius', ['degC', '°C', 'ºC', '℃', 'Deg C', 'degree_Celsius', 'C']],
  ['meters_per_second', 'meters_per_second', ['m/s', 'm s-1', 'm.s^-1', 'm s⁻¹']],
  ['meters_per_second', 'knots', ['kt', 'KTS', 'knot']],
  ['micrograms_per_liter', 'micrograms_per_liter', ['µg/L', 'μg/l', 'ug/L', 'mg m-3']],
  ['pa', 'hpa', ['hPa', 'mb', 'millibar']],
  ['watts_per_square_meter', 'watts_per_square_meter', ['w/m2', 'W/m^2', 'W m-2']],
])('spellings for %s lead to %s', (canonical, id, spellings) => {
  for (const spelling of spellings) expect(readUnit(spelling, canonical)).toMatchObject({ id });
});

test('no spelling stands for two units of one dimension', () => {
  for (const { id, spellings } of UNITS) {
    for (const spelling of spellings) expect(readUnit(spelling, id)).toMatchObject({ id });
  }
});

test('a unit of another dimension, or an unknown one, gets a reason and the choices', () => {
  expect(readUnit('kt', 'kelvin')).toEqual({
    reason: 'measures speed, not temperature; use kelvin, celsius, fahrenheit',
  });
  expect(readUnit('fathom', 'meters').reason).toMatch(/^is not known; use meters, /);
});

test('a value reads back in every unit that the catalogue offers', () => {
  const unit = fc.constantFrom(...PARAMETER_CONFIGURATIONS.flatMap(({ units }) => units));

  fc.assert(
    fc.property(unit, fc.double({ min: -1e5, max: 1e5, noNaN: true }), (chosen, value) => {
      expect(fromCanonical(toCanonical(value, chosen), chosen)).toBeCloseTo(value, 9);
    }),
  );
});

const hasUdunits = !spawnSync('udunits2', ['-h']).error;

(hasUdunits ? describe : describe.skip)('against udunits2 (Debian: udunits-bin)', () => {
  const ITS_NAMES = {
    degree: 'arc_degree',
    radians: 'rad',
    knots: 'knot',
    miles_per_hour: 'mi/h',
    nautical_miles: 'nautical_mile',
  };
  const nameOf = ({ id, symbol }) => ITS_NAMES[id] ?? symbol.replace('cells', 'count');
  const baseOf = (unit) => UNITS.find(({ dimension }) => dimension === unit.dimension);

  // It prints six digits.
  const convert = (have: string, want: string) =>
    Number(/= (\S+)/.exec(execFileSync('udunits2', ['-U', '-H', have, '-W', want]).toString())[1]);

  test.each(UNITS.filter((unit) => baseOf(unit) !== unit))('$id', (unit) => {
    for (const value of [1, 70]) {
      const ours = toCanonical(value, unit);

      expect(convert(`${value} ${nameOf(unit)}`, nameOf(baseOf(unit))) / ours).toBeCloseTo(1, 5);
    }
  });
});
