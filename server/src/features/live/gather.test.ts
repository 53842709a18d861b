import fc from 'fast-check';
import { gather } from './gather';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('hands each key on within a second, or half of one if it is new, and never too often', () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(1200))), (steps) => {
      const batches: { keys: number[]; atMs: number }[] = [];
      const gatherer = gather<number>((keys) => batches.push({ keys, atMs: performance.now() }));
      const added = steps.map(([key, pauseMs]) => {
        const addedMs = performance.now();
        const before = batches.length;

        gatherer.add(key);
        jest.advanceTimersByTime(pauseMs);
        return { key, addedMs, before };
      });
      jest.runAllTimers();

      for (const { key, addedMs, before } of added) {
        const hasKey = ({ keys }: { keys: number[] }) => keys.includes(key);
        const previousMs = batches.slice(0, before).findLast(hasKey)?.atMs ?? -Infinity;
        const { atMs } = batches.slice(before).find(hasKey)!;

        expect(atMs - addedMs).toBeLessThanOrEqual(addedMs - previousMs < 1000 ? 1050 : 500);
        expect(atMs - previousMs).toBeGreaterThanOrEqual(1000);
      }
      for (const [index, { atMs }] of batches.slice(1).entries()) {
        expect(atMs - batches[index]!.atMs).toBeGreaterThanOrEqual(500);
      }
    }),
  ));
