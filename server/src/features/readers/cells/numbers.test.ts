import fc from 'fast-check';
import { parseNumber } from './numbers';

test('any plain decimal is read to the same bits as by Number', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^-?\d{1,9}(\.\d{0,9})?$/), (cell) => {
      expect(parseNumber(cell, () => 'point')).toBe(Number(cell));
    }),
    { numRuns: 2000 },
  );
});

test.each(['', '-', '.', '-.', '1.2.3', '1-2', '--1'])('%j is no number', (cell) => {
  expect(parseNumber(cell, () => 'point')).toBeNaN();
});
