import fc from 'fast-check';
import { compareReadings, type Reading } from '../reading';
import { anyReadings, reading } from '../testing/readings';
import { inOrder, mergeReadings } from './merge';

const crowded = anyReadings(fc.nat(40), fc.constantFrom(0, 1));
const valuesByKey = (readings: Reading[]) =>
  new Map(readings.map((r) => [`${r.time} ${r.depth ?? 0}`, `${r.qualifier}${r.value}`]));

test('a merge keeps every time once, in order, with the newer value', () => {
  fc.assert(
    fc.property(crowded, crowded, (stored, incoming) => {
      const merge = mergeReadings(stored, incoming);

      expect(valuesByKey(merge.readings)).toEqual(valuesByKey([...stored, ...incoming]));
      expect(merge.readings).toEqual(merge.readings.toSorted(compareReadings));
      expect(merge.readings).toHaveLength(stored.length + merge.accepted);
      expect(merge.accepted + merge.replaced + merge.duplicates).toBe(incoming.length);
    }),
  );
});

test('merging the same readings again changes nothing', () => {
  fc.assert(
    fc.property(crowded, crowded, (stored, incoming) => {
      const { readings } = mergeReadings(stored, incoming);

      expect(mergeReadings(readings, incoming)).toMatchObject({ readings, changed: [] });
    }),
  );
});

test('a correction keeps the collection status of what it replaces', () => {
  const { readings } = mergeReadings([reading(1, 5, { status: 'testing' })], [reading(1, 6)]);

  expect(readings).toEqual([reading(1, 6, { status: 'testing' })]);
});

test('of readings sent for one time, the last stands', () => {
  expect(inOrder([reading(2, 7), reading(1, 5), reading(2, 7), reading(2, 8)])).toEqual({
    readings: [reading(1, 5), reading(2, 8)],
    accepted: 0,
    duplicates: 1,
    replaced: 1,
  });
});
