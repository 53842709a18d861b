import fc from 'fast-check';
import { formatLimit, wordAlertEvent, type AlertFacts } from './alerts';
import { toCanonical } from './units';

const METERS = { id: 'meters', symbol: 'm', scale: 1, offset: 0 };
const FEET = { id: 'feet', symbol: 'ft', scale: 0.3048, offset: 0 };
const CELSIUS = { id: 'celsius', symbol: '°C', scale: 1, offset: 273.15 };
const FAHRENHEIT = { id: 'fahrenheit', symbol: '°F', scale: 5 / 9, offset: 459.67 * (5 / 9) };

const anyUnit = fc.constantFrom(METERS, FEET, CELSIUS, FAHRENHEIT);

test('a limit reads back as it was typed', () => {
  fc.assert(
    fc.property(anyUnit, fc.integer({ min: -50_000, max: 200_000 }), (unit, thousandths) => {
      const typed = thousandths / 1000;

      expect(formatLimit(toCanonical(typed, unit), unit)).toBe(`${typed} ${unit.symbol}`);
    }),
  );
});

test.each([
  [2, FEET, '6.56 ft'],
  [toCanonical(3, FEET), METERS, '0.914 m'],
  [0.001, FEET, '0.00328 ft'],
  [toCanonical(70, FAHRENHEIT), CELSIUS, '21.11 °C'],
  [toCanonical(33, FAHRENHEIT), CELSIUS, '0.56 °C'],
  [toCanonical(32, FAHRENHEIT), CELSIUS, '0 °C'],
])('a limit of %d from another unit is rounded', (limit, unit, text) => {
  expect(formatLimit(limit, unit)).toBe(text);
});

test('a reading that passed its limit reads as past it, however close', () => {
  const limits = fc.integer({ min: 1, max: 30_000 }).map((millimeters) => millimeters / 1000);
  const margins = fc.constantFrom(1e-5, 1e-4, 1e-3, 0.01, 1);

  fc.assert(
    fc.property(anyUnit, limits, margins, fc.constantFrom(1, -1), (unit, limit, margin, sign) => {
      const event = {
        alert: sign > 0 ? 'above_max_threshold' : 'below_min_threshold',
        min_threshold: limit,
        max_threshold: limit,
        value: limit + sign * margin,
        parameter_depth: null,
        timestamp: 0,
      } as AlertFacts;
      const { title, detail } = wordAlertEvent(event, { unit, system: 'metric', timeZone: 'UTC' });
      const [line, reading] = [title, detail].map((text) => Number(/-?\d[\d.]*/.exec(text)![0]));

      expect(Math.sign(reading! - line!)).toBe(sign);
    }),
  );
});
