import {
  DAY_SECONDS,
  FORECAST_STEP_SECONDS,
  HOUR_SECONDS,
  formatTime,
  frameTime,
  zoneName,
} from '@tern/shared/domain';

const DAYS_AROUND = 2;
/** The server keeps 4 days back and 5 ahead. A link to any of them widens the slider. */
const LINKED_DAYS = 5;

export interface Day {
  /** 'Tue 26' or 'Today'. */
  label: string;
  isToday: boolean;
  start: number;
  end: number;
}

export interface Timeline {
  days: Day[];
  start: number;
  end: number;
  /** The first and last frames. */
  first: number;
  last: number;
}

export interface TimelineOptions {
  /** The present's hour. */
  now: number;
  timeZone: string;
  isMobile: boolean;
  linked: number | null;
}

function format(time: number, timeZone: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(time * 1000).toLocaleString('en-US', { ...options, timeZone });
}

/** Found by asking the zone about each hour, as a day may have 23 or 25 of them. */
function daysAround(now: number, timeZone: string): Day[] {
  const reach = (LINKED_DAYS + 1) * DAY_SECONDS;
  const today = formatTime(now, timeZone, 'date');
  const days = new Map<string, Day>();

  for (let hour = now - reach; hour <= now + reach; hour += HOUR_SECONDS) {
    const date = formatTime(hour, timeZone, 'date');
    const day = days.get(date) ?? { label: date, isToday: date === today, start: hour, end: hour };

    days.set(date, { ...day, end: hour + HOUR_SECONDS });
  }

  // The outermost two are not whole.
  return [...days.values()].slice(1, -1);
}

/** Whole days: today between two on either side, or on a phone before the next two. */
export function buildTimeline({ now, timeZone, isMobile, linked }: TimelineOptions): Timeline {
  const all = daysAround(now, timeZone);
  const today = all.findIndex((day) => day.isToday);
  const linkedDay = all.findIndex(
    ({ start, end }) => linked !== null && linked >= start && linked < end,
  );
  const wanted = [
    today - (isMobile ? 0 : DAYS_AROUND),
    today + DAYS_AROUND,
    linkedDay < 0 ? today : linkedDay,
  ];

  const days = all.slice(Math.min(...wanted), Math.max(...wanted) + 1).map((day) => ({
    ...day,
    label: day.isToday
      ? 'Today'
      : `${format(day.start, timeZone, { weekday: 'short' })} ${format(day.start, timeZone, { day: 'numeric' })}`,
  }));
  // Just after midnight, the present's frame may have begun yesterday.
  const start = Math.min(days[0]?.start ?? now, frameTime(now));
  const end = days.at(-1)?.end ?? now;

  return {
    days,
    start,
    end,
    first: frameTime(start + FORECAST_STEP_SECONDS - 1),
    last: frameTime(end - 1),
  };
}

/** A link's time, or null if the slider cannot reach it and shows the present. */
export function reachable(
  linked: number | null,
  nowSeconds: number,
  timeZone: string,
): number | null {
  if (linked === null) return null;

  const now = Math.floor(nowSeconds / HOUR_SECONDS) * HOUR_SECONDS;
  const { first, last } = buildTimeline({ now, timeZone, isMobile: false, linked });

  return linked >= first && linked <= last ? linked : null;
}

export function framesOf({ first, last }: Timeline): number[] {
  const length = (last - first) / FORECAST_STEP_SECONDS + 1;

  return Array.from({ length }, (_, at) => first + at * FORECAST_STEP_SECONDS);
}

export interface FrameLabel {
  /** 'Today' or 'Fri'. */
  day: string;
  /** '6 pm'. */
  hour: string;
  /** 'Thu, Sep 28'. */
  date: string;
  zone: string;
}

export function labelFrame(time: number, now: number, timeZone: string): FrameLabel {
  const isToday = formatTime(time, timeZone, 'date') === formatTime(now, timeZone, 'date');
  const clock = format(time, timeZone, { hour: 'numeric', minute: '2-digit' });

  return {
    day: isToday ? 'Today' : format(time, timeZone, { weekday: 'short' }),
    hour: clock.replace(':00', '').replace(/\s/, ' ').toLowerCase(),
    date: format(time, timeZone, { weekday: 'short', month: 'short', day: 'numeric' }),
    zone: zoneName(time, timeZone),
  };
}
