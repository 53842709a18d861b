import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { dayOf, type Reading } from '../reading';

/** Ordered readings of one parameter, all in one UTC day. */
export interface DayPart {
  parameterId: number;
  day: number;
  readings: Reading[];
}

export function dayKey({ parameterId, day }: Omit<DayPart, 'readings'>): string {
  return `${parameterId} ${day}`;
}

/** From the part's first reading to its last. */
export function rangeOf({ parameterId, day, readings }: DayPart): {
  parameterId: number;
  start: number;
  end: number;
} {
  const { start, end } = wholeDay(day);

  return { parameterId, start: readings[0]?.time ?? start, end: readings.at(-1)?.time ?? end };
}

/** Feeds fill in late values for some hours, which would rewrite a day sealed at midnight. */
const SEALING_DELAY_SECONDS = 3 * HOUR_SECONDS;

export function firstOpenDay(nowSeconds: number): number {
  return dayOf(nowSeconds - SEALING_DELAY_SECONDS);
}

export function wholeDay(day: number): { start: number; end: number } {
  return { start: day * DAY_SECONDS, end: (day + 1) * DAY_SECONDS - 1 };
}

/** A transaction's work, counted in packed values. It keeps readers waiting about 50 ms on PGlite. */
const BATCH_COST = 60_000;
const ROW_COST = 50;
const ROWS_IN_OPEN_DAY = 144;

function splitByDay(parameterId: number, readings: readonly Reading[], open: number): DayPart[] {
  const parts: DayPart[] = [];
  let part: DayPart | undefined;

  for (const reading of readings) {
    const day = dayOf(reading.time);
    const room = day < open ? BATCH_COST : BATCH_COST / ROW_COST;

    if (part?.day === day && part.readings.length < room) part.readings.push(reading);
    else parts.push((part = { parameterId, day, readings: [reading] }));
  }
  return parts;
}

/**
 * Cuts ordered series into batches for one short transaction each. The newest come first, so that
 * a back-fill shows current readings at once. Only a full part is followed by another of its
 * parameter and day, so those two never share a batch.
 */
export function planBatches(
  series: readonly { parameterId: number; readings: readonly Reading[] }[],
  nowSeconds: number,
): DayPart[][] {
  const open = firstOpenDay(nowSeconds);
  const parts = series
    .flatMap(({ parameterId, readings }) => splitByDay(parameterId, readings, open).reverse())
    .sort((a, b) => b.day - a.day);
  const batches: DayPart[][] = [];
  let spent = Infinity;

  for (const part of parts) {
    const count = part.readings.length;
    const cost = part.day < open ? ROW_COST + count : ROW_COST * count;

    if (spent + cost > BATCH_COST) {
      batches.push([]);
      spent = 0;
    }
    batches.at(-1)?.push(part);
    spent += cost;
  }
  return batches;
}

/** As many stored days as one transaction can rewrite. An open day has no count. */
export function leadingBatch<Day extends { count: number | null }>(days: readonly Day[]): Day[] {
  let spent = 0;

  return days.filter(({ count }, index) => {
    spent += ROW_COST + (count ?? ROW_COST * ROWS_IN_OPEN_DAY);
    return index === 0 || spent <= BATCH_COST;
  });
}
