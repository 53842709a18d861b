import { DAY_SECONDS } from '@tern/shared/domain';
import fc from 'fast-check';
import { NO_PROGRESS, stepBack, stepForward, type Step } from './progress';
import type { Span } from './reports';

it('covers the last 30 days exactly once, however often it is stopped', () => {
  const runs = fc.array(fc.tuple(fc.integer({ min: 1, max: 50 * DAY_SECONDS }), fc.nat(3)));

  fc.assert(
    fc.property(runs, (stops) => {
      const stored: Span[] = [];
      let progress = NO_PROGRESS;
      let now = 1_800_000_000;
      const horizon = () => now - 30 * DAY_SECONDS;

      function take(step: Step) {
        expect(step.span.after).toBeGreaterThanOrEqual(horizon());
        if (step.span.after < step.span.until) stored.push(step.span);
        progress = step.progress;
      }

      for (const [pause, steps] of [...stops, [1, Infinity] as const]) {
        now += pause;
        take(stepForward(progress, { after: now - 3600, until: now }, horizon()));

        for (let step = 0; step < steps && progress.backlog.length > 0; step += 1) {
          take(stepBack(progress, now, horizon()));
        }
      }

      const spans = stored
        .filter(({ until }) => until > horizon())
        .sort((a, b) => a.after - b.after);

      expect(spans[0]!.after).toBeLessThanOrEqual(horizon());
      expect(spans.map(({ until }) => until)).toEqual([
        ...spans.slice(1).map(({ after }) => after),
        now,
      ]);
    }),
  );
});
