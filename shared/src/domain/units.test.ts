import fc from 'fast-check';
import { depthHeading } from './depth';
import {
  defaultUnitPreferences,
  differenceFromCanonical,
  displayUnit,
  formatNumber,
  formatValue,
  offeredUnits,
  fromCanonical,
  toCanonical,
  withSymbol,
} from './units';

const knot = { id: 'knots', symbol: 'kt', scale: 1852 / 3600, offset: 0 };
const foot = { id: 'feet', symbol: 'ft', scale: 0.3048, offset: 0 };
const celsius = { id: 'celsius', symbol: '°C', scale: 1, offset: 273.15 };
const fahrenheit = { id: 'fahrenheit', symbol: '°F', scale: 5 / 9, offset: (459.67 * 5) / 9 };
const degree = { id: 'degree', symbol: '°', scale: 1, offset: 0 };
const toxin = { id: 'micrograms_per_liter', symbol: 'µg/L', scale: 1, offset: 0 };

test.each([
  [19.5, knot, '37.90 kt'],
  [295.1, fahrenheit, '71.51 °F'],
  [toCanonical(3, foot), foot, '3.00 ft'],
  [273.15, celsius, '0.00 °C'],
  [273.149, celsius, '0.00 °C'],
  [0, knot, '0.00 kt'],
  [0, degree, '0°'],
])('%s reads as the right text', (value, unit, text) => {
  expect(withSymbol(formatValue(value, unit), unit)).toBe(text);
});

test('a difference of 1 K is 1.8 °F', () => {
  expect(differenceFromCanonical(1, fahrenheit)).toBeCloseTo(1.8, 12);
});

test('a limit of detection keeps its sign and its digits', () => {
  expect(formatValue(0.1, toxin, '<')).toBe('<0.1');
  expect(formatValue(0.004, toxin, '<')).toBe('<0.004');
});

test('a half rounds away from zero, whatever noise conversion left', () => {
  expect(formatNumber(1.005)).toBe('1.01');
  expect(formatNumber(-1.005)).toBe('-1.01');
});

test('what a sensor reported reads back unchanged', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -5000, max: 15_000 }),
      fc.constantFrom(knot, foot, celsius, fahrenheit),
      (hundredths, unit) => {
        const canonical = toCanonical(hundredths / 100, unit);

        expect(fromCanonical(canonical, unit)).toBeCloseTo(hundredths / 100, 9);
        expect(formatValue(canonical, unit)).toBe((hundredths / 100).toFixed(2));
      },
    ),
  );
});

test.each([
  ['en-US', 'imperial'],
  ['en-us', 'imperial'],
  ['en-CA', 'metric'],
  ['en', 'metric'],
  ['fr-CA', 'metric'],
])('the language %s starts in %s units', (language, system) =>
  expect(defaultUnitPreferences(language).system).toBe(system),
);

test('temperature follows its own choice, not the unit system', () => {
  const choices = {
    canonical_unit_id: 'kelvin',
    preferred_metric_unit_id: 'celsius',
    preferred_imperial_unit_id: 'fahrenheit',
    units: [celsius, fahrenheit],
  };

  expect(displayUnit(choices, { system: 'imperial', temperature: 'celsius' })).toBe(celsius);
  expect(() =>
    displayUnit({ ...choices, units: [] }, { system: 'metric', temperature: 'celsius' }),
  ).toThrow('no conversion to celsius');
});

test("a parameter's own unit wins, unless it is unknown or serves only for storage", () => {
  const choices = {
    standard_name: 'air_temperature',
    canonical_unit_id: 'kelvin',
    preferred_metric_unit_id: 'celsius',
    preferred_imperial_unit_id: 'fahrenheit',
    units: [{ id: 'kelvin', symbol: 'K', scale: 1, offset: 0 }, celsius, fahrenheit],
  };
  const shown = (name, value) =>
    displayUnit(choices, {
      system: 'metric',
      temperature: 'celsius',
      parameters: [{ name, value }],
    });

  expect(offeredUnits(choices)).toEqual([celsius, fahrenheit]);
  expect(shown('air_temperature', 'fahrenheit')).toBe(fahrenheit);
  expect(shown('sea_water_temperature', 'fahrenheit')).toBe(celsius);
  for (const value of ['kelvin', 'knots', null])
    expect(shown('air_temperature', value)).toBe(celsius);
});

test.each([
  [0, 'imperial', 'SURFACE'],
  [null, 'metric', 'SURFACE'],
  [5, 'imperial', '16FT DEPTH'],
  [5, 'metric', '5M DEPTH'],
  [0.1, 'imperial', '0.3FT DEPTH'],
])('a depth of %s m in %s units is %s', (depth, system, heading) => {
  expect(depthHeading(depth, system)).toBe(heading);
});

test.each([
  [0.004, toxin, '0.004'],
  [0.0000123, toxin, '0.000012'],
  [0, toxin, '0.00'],
  [0.3, degree, '0'],
  [5284, { ...toxin, id: 'cells_per_milliliter' }, '5284'],
  [0.4, { ...toxin, id: 'cells_per_milliliter' }, '0.4'],
])('a trace is not zero, and a count is whole: %s', (value, unit, text) => {
  expect(formatValue(value, unit)).toBe(text);
});
