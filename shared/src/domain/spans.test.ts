import fc from 'fast-check';
import { overlapsOf, type Span } from './spans';

const spans = fc
  .uniqueArray(fc.nat(30))
  .map((ends) =>
    ends
      .sort((a, b) => a - b)
      .flatMap((end, index): Span[] => (index % 2 ? [[ends[index - 1], end]] : [])),
  );
const covers = (list: Span[], at: number) => list.some(([from, to]) => from < at && at < to);

test('an instant lies in the overlaps just when it lies in both lists', () => {
  fc.assert(
    fc.property(spans, spans, (some, others) => {
      const both = overlapsOf(some, others);

      for (let at = 0.5; at < 30; at += 1) {
        expect(covers(both, at)).toBe(covers(some, at) && covers(others, at));
      }
    }),
  );
});
