import fc from 'fast-check';
import { anyReadings, every, reading } from '../testing/readings';
import { packDay, unpackDay } from './packing';

test('any day comes back exactly, also before 1970', () => {
  const days = fc
    .integer({ min: -40_000, max: 40_000 })
    .chain((day) =>
      fc.tuple(fc.constant(day), anyReadings(fc.nat(86_399).map((time) => day * 86_400 + time))),
    );

  fc.assert(
    fc.property(days, ([day, readings]) => {
      expect(unpackDay(day, packDay(day, readings))).toEqual(readings);
    }),
  );
});

test('a regular day costs little more than its values', () => {
  const readings = every(600, 144).map((time) => reading(time, Math.sin(time)));

  expect(packDay(0, readings).length).toBeLessThan(144 * 8 + 20);
});

test('format 1 stays readable', () => {
  const stored =
    '010200' + 'd80402' + '10011401' + '0002' + '3ff8000000000000' + '3fb999999999999a';

  expect(unpackDay(1, Buffer.from(stored, 'hex'))).toEqual([
    reading(87_000, 1.5, { flags: 1 }),
    reading(87_600, 0.1, { flags: 1, qualifier: '<' }),
  ]);
});

test('a newer format, or a row cut short, is an error and never a reading', () => {
  const bytes = packDay(0, [reading(60, 1), reading(120, 2)]);

  expect(() => unpackDay(0, Buffer.from([2, 0, 0]))).toThrow('format 2');
  for (let length = 0; length < bytes.length; length += 1) {
    expect(() => unpackDay(0, bytes.subarray(0, length))).toThrow();
  }
});
