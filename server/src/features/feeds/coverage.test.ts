import fc from 'fast-check';
import { followSpans, startCoverage, type Pace, type Span } from './coverage';

const PACE: Pace = {
  poll: 1,
  overlap: 2,
  recent: 10,
  slice: 30,
  reviews: [{ every: 50, reach: 70 }],
};

it('leaves no moment unfetched, through any outages, failures and restarts', async () => {
  const step = fc.record({
    wait: fc.nat(120),
    fails: fc.boolean(),
    restarts: fc.boolean(),
    polls: fc.boolean(),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25 }), async (steps) => {
      const fetched: Span[] = [];
      let [now, isDown, saved] = [100, false, JSON.stringify(startCoverage(0))];

      const open = () =>
        followSpans({
          name: 'source',
          pace: PACE,
          coverage: JSON.parse(saved),
          now: () => now,
          save: async (coverage) => void (saved = JSON.stringify(coverage)),
          async fetch(span) {
            if (isDown) throw new Error('down');
            fetched.push(span);
            return [span[1]];
          },
        });
      let tasks = open();

      for (const { wait, fails, restarts, polls } of steps) {
        [now, isDown] = [now + wait, fails];
        if (restarts) tasks = open();

        const task = polls ? tasks().poll : tasks().backFill;

        await task?.run(0).catch(() => undefined);
      }

      isDown = false;
      await tasks().poll.run(0);
      while (tasks().backFill) await tasks().backFill.run(0);

      const inOrder = fetched.toSorted(([a], [b]) => a - b);

      expect(
        inOrder.reduce(
          (reached, [from, to]) => (from <= reached ? Math.max(reached, to) : reached),
          0,
        ),
      ).toBe(now);
      expect(fetched.filter(([from, to]) => from < 0 || to - from > PACE.slice)).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
