import type { PlatformEvent } from '@tern/shared/domain';

export interface DatedEvent {
  event: PlatformEvent;
  /** Epoch seconds. */
  time: number;
}

export interface Stretch<Point> {
  event: PlatformEvent | null;
  points: Point[];
}

/**
 * Cuts a voyage where its platform's event changed. Stretches that meet share a point. Ordinary
 * sailing takes the present event, so that a recovered glider's path does not look active.
 * Points and events are oldest first.
 */
export function cutAtEvents<Point extends { time: number }>(
  voyage: readonly Point[],
  events: readonly DatedEvent[],
): Stretch<Point>[] {
  const present = events.at(-1)?.event ?? null;
  const stretches: Stretch<Point>[] = [];

  voyage.forEach((from, index) => {
    const to = voyage[index + 1];
    if (!to) return;

    const then = events.findLast(({ time }) => time <= from.time)?.event ?? 'activated';
    const event = then === 'activated' ? present : then;
    const last = stretches.at(-1);

    if (last?.event === event) last.points.push(to);
    else stretches.push({ event, points: [from, to] });
  });

  return stretches;
}
