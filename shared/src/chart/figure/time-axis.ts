import { DAY_SECONDS, HOUR_SECONDS, zoneName, dayAt } from '@tern/shared/domain';
import { addDays, formatDay, inZone, startOfDay, utcMidnight, type Day } from '../period/days';
import type { TimeWindow } from '../period/period';
import { CHARACTER_PX, plotWidth, timeToX, type Frame } from './model';

// Plotly's date axis knows no zones, and folds the hour that repeats each autumn onto itself.
// So the axis is plain epoch seconds, and these are its ticks.

export interface Tick {
  at: number;
  text: string;
}

export interface TimeAxis {
  labels: Tick[];
  /** Set when each label names a whole day and stands in its middle: the midnights between. */
  dividers?: number[];
}

const LABEL_PX = 64;
const DAY_LABEL_PX = 44;
const MONTH_SECONDS = 30 * DAY_SECONDS;

function weekdayAndDate(day: Day): string {
  return `${formatDay(day, { weekday: 'short' })} ${Number(day.slice(8))}`;
}

function daysOf({ start, end }: TimeWindow, timeZone: string): Day[] {
  const last = dayAt(end, timeZone);
  const days = [];

  for (let day = dayAt(start, timeZone); day <= last; day = addDays(day, 1)) days.push(day);
  return days;
}

function hourTicks(window: TimeWindow, timeZone: string, stepHours: number): Tick[] {
  const hourAt = (at: number): number => inZone(at, timeZone).getHours();
  const ticks: Tick[] = [];

  for (
    let at = startOfDay(dayAt(window.start, timeZone), timeZone);
    at <= window.end;
    at += HOUR_SECONDS
  ) {
    const hour = hourAt(at);
    if (hour % stepHours !== 0) continue;

    const repeats = hour === hourAt(at - HOUR_SECONDS) || hour === hourAt(at + HOUR_SECONDS);
    const clock = `${hour % 12 || 12} ${hour < 12 ? 'am' : 'pm'}`;

    if (repeats) ticks.push({ at, text: `${clock} ${zoneName(at, timeZone)}` });
    else ticks.push({ at, text: hour === 0 ? weekdayAndDate(dayAt(at, timeZone)) : clock });
  }

  return ticks;
}

function wholeDays(window: TimeWindow, timeZone: string, dayPx: number): TimeAxis {
  const days = daysOf(window, timeZone);
  const labels = days.map((day) => ({
    at: startOfDay(day, timeZone) + DAY_SECONDS / 2,
    text:
      dayPx > 90 && (day === days[0] || day.endsWith('-01'))
        ? formatDay(day, { weekday: 'short', month: 'short', day: 'numeric' })
        : weekdayAndDate(day),
  }));

  return { labels, dividers: days.map((day) => startOfDay(day, timeZone)) };
}

function dayTicks(window: TimeWindow, timeZone: string, stepDays: number): Tick[] {
  return daysOf(window, timeZone)
    .filter((day) => (utcMidnight(day) / DAY_SECONDS) % stepDays === 0)
    .map((day) => ({
      at: startOfDay(day, timeZone),
      text: formatDay(day, { month: 'short', day: 'numeric' }),
    }));
}

function monthTicks(window: TimeWindow, timeZone: string, stepMonths: number): Tick[] {
  const monthAt = (at: number): number =>
    inZone(at, timeZone).getFullYear() * 12 + inZone(at, timeZone).getMonth();
  const last = monthAt(window.end);
  const ticks: Tick[] = [];

  for (
    let month = Math.ceil(monthAt(window.start) / stepMonths) * stepMonths;
    month <= last;
    month += stepMonths
  ) {
    const day = `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01`;
    const text = formatDay(day, { year: 'numeric', month: stepMonths < 12 ? 'short' : undefined });

    ticks.push({ at: startOfDay(day, timeZone), text });
  }

  return ticks;
}

function chooseTicks(window: TimeWindow, timeZone: string, widthPx: number): TimeAxis {
  const pxPerSecond = widthPx / (window.end - window.start);
  const fitting = (steps: number[], unitSeconds: number): number | undefined =>
    steps.find((step) => step * unitSeconds * pxPerSecond >= LABEL_PX);

  const hours = fitting([1, 2, 3, 6], HOUR_SECONDS);
  if (hours) return { labels: hourTicks(window, timeZone, hours) };

  const dayPx = DAY_SECONDS * pxPerSecond;
  if (window.end - window.start < 2 * DAY_SECONDS)
    return { labels: hourTicks(window, timeZone, dayPx > 190 ? 6 : 12) };
  if (dayPx >= DAY_LABEL_PX) return wholeDays(window, timeZone, dayPx);

  const days = fitting([2, 3, 7, 14], DAY_SECONDS);
  if (days) return { labels: dayTicks(window, timeZone, days) };

  const months = fitting([1, 2, 3, 6, 12, 24, 60, 120, 240, 600], MONTH_SECONDS) ?? 1200;
  return { labels: monthTicks(window, timeZone, months) };
}

/** Ticks on the round hours, days, months or years of the viewer's zone. */
export function timeAxis(window: TimeWindow, timeZone: string, widthPx: number): TimeAxis {
  const { labels, dividers } = chooseTicks(window, timeZone, widthPx);
  const isInside = (at: number): boolean => at >= window.start && at <= window.end;

  return { labels: labels.filter(({ at }) => isInside(at)), dividers: dividers?.filter(isInside) };
}

/** Without a label that the frame's edge would cut, as 'Dec 31' would then read 'Dec 3'. */
export function timeAxisIn(frame: Frame, window: TimeWindow, timeZone: string): TimeAxis {
  const { labels, dividers } = timeAxis(window, timeZone, plotWidth(frame));
  const fits = ({ at, text }: Tick): boolean =>
    timeToX(at, window, frame) + (text.length * CHARACTER_PX) / 2 <= frame.width;

  return { labels: labels.filter(fits), dividers };
}

/** 'EDT', or 'EDT and EST' when the clocks change within the window. */
export function zoneNames({ start, end }: TimeWindow, timeZone: string): string {
  // Looking at each quarter of the first year finds both names in a window of any length.
  const instants = [0, 1, 2, 3, 4].map((quarter) =>
    Math.min(end - 1, start + quarter * 3 * MONTH_SECONDS),
  );

  return [...new Set(instants.map((at) => zoneName(at, timeZone)))].join(' and ');
}
