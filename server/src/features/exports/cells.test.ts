import { toCanonical } from '@tern/shared/domain';
import fc from 'fast-check';
import { PARAMETER_CONFIGURATIONS } from '../parameters';
import { textCell } from '@tern/shared/domain';
import { plainValue } from './cells';
import { downloadName } from './labels';

const UNITS = PARAMETER_CONFIGURATIONS.flatMap(({ units }) => units);
const anyUnit = fc.constantFrom(...UNITS);

test('writes a value with the digits that it was sent with', () => {
  fc.assert(
    fc.property(anyUnit, fc.integer({ min: -40_000, max: 2_000_000 }), (unit, thousandths) => {
      const sent = thousandths / 1000;

      expect(String(plainValue(toCanonical(sent, unit), unit))).toBe(String(sent));
    }),
  );
});

test('keeps every digit that is not noise', () => {
  fc.assert(
    fc.property(anyUnit, fc.double({ min: 1e-9, max: 1e6, noNaN: true }), (unit, value) => {
      const readBack = toCanonical(plainValue(value, unit), unit);

      expect(Math.abs(readBack - value)).toBeLessThan(1e-14 * Math.max(value, unit.offset));
    }),
  );
});

test.each([
  ['Pier 4', 'Pier 4'],
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-2+3', "'-2+3"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1', "' =1"],
  ['a;=1+1', `"a;'=1+1"`],
  ['North, "Old" Crib', '"North, ""Old"" Crib"'],
  ['-87.5, -87.0', '"-87.5, -87.0"'],
])('writes %j as text', (text, cell) => {
  expect(textCell(text)).toBe(cell);
});

test('lets only plain characters into a file name, and marks a demo', () => {
  expect(downloadName('real', '../a"\r\nb: é', 'csv')).toBe('attachment; filename="_._a_b_.csv"');
  expect(downloadName('demo', 'b1', 'csv')).toBe('attachment; filename="SIMULATED_b1.csv"');
});
