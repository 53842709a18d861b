import type { DailyCounts } from '@tern/shared/contract';
import { DAY_SECONDS, formatTime } from '@tern/shared/domain';

export interface Bar {
  /** The UTC midnights of its first and last day. */
  first: number;
  last: number;
  count: number;
}

const MOST_BARS = 62;
const WEEK_DAYS = 7;

/** A bar is a day, or as many whole weeks as make the range fit. The newest bar is a full one. */
export function toBars({ start_date, end_date, days }: DailyCounts): {
  bars: Bar[];
  daysEach: number;
} {
  const [start, end] = [Date.parse(start_date) / 1000, Date.parse(end_date) / 1000];
  const length = (end - start) / DAY_SECONDS + 1;
  const daysEach = length <= MOST_BARS ? 1 : Math.ceil(length / MOST_BARS / WEEK_DAYS) * WEEK_DAYS;
  const step = daysEach * DAY_SECONDS;

  const bars = Array.from({ length: Math.ceil(length / daysEach) }, (_, index): Bar => {
    const last = end - index * step;

    return { first: Math.max(start, last - step + DAY_SECONDS), last, count: 0 };
  });

  for (const { date, count } of days) {
    const bar = bars[Math.floor((end - Date.parse(date) / 1000) / step)];

    if (bar) bar.count += count;
  }
  return { bars: bars.reverse(), daysEach };
}

export function nameDays({ first, last }: Pick<Bar, 'first' | 'last'>): string {
  return [...new Set([first, last])].map((day) => formatTime(day, 'UTC', 'date')).join(' to ');
}
