export const MINUTE_SECONDS = 60;
export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 86_400;

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** '30 min ago', '11 h ago', '4 days ago'. A time a little ahead of the clock is 'just now'. */
export function formatAge(timestamp: number, nowSeconds: number): string {
  const age = nowSeconds - timestamp;
  const days = Math.floor(age / DAY_SECONDS);

  if (age < MINUTE_SECONDS) return 'just now';
  if (age < HOUR_SECONDS) return `${Math.floor(age / MINUTE_SECONDS)} min ago`;
  if (days < 2) return `${Math.floor(age / HOUR_SECONDS)} h ago`;
  if (days < 60) return `${days} days ago`;
  if (days < 365) return `${plural(Math.floor(days / 30), 'month')} ago`;
  return `${plural(Math.floor(days / 365), 'year')} ago`;
}

/** '40 min', '9 h 40 min', '3 days'. */
export function formatDuration(seconds: number): string {
  const minutes = Math.round(seconds / MINUTE_SECONDS);
  const hours = Math.floor(minutes / 60);

  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  if (hours === 0) return `${minutes} min`;
  return minutes % 60 === 0 ? `${hours} h` : `${hours} h ${minutes % 60} min`;
}

const STYLES = {
  moment: {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  },
  dated: {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  },
  date: { year: 'numeric', month: 'short', day: 'numeric' },
  digits: { year: 'numeric', month: '2-digit', day: '2-digit' },
  zone: { timeZoneName: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

// Making a formatter costs far more than using one, and a chart formats thousands of times.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(style: keyof typeof STYLES, timeZone: string): Intl.DateTimeFormat {
  const key = `${style} ${timeZone}`;
  const format =
    formatters.get(key) ?? new Intl.DateTimeFormat('en-US', { ...STYLES[style], timeZone });

  formatters.set(key, format);
  return format;
}

/** `moment`: 'Sun, Nov 1, 1:30 am EDT'. `dated`: 'Nov 1, 2026, 1:30 am EDT'. `date`: 'Nov 1, 2026'. */
export function formatTime(
  timestamp: number,
  timeZone: string,
  style: 'moment' | 'dated' | 'date' = 'moment',
): string {
  return formatter(style, timeZone)
    .format(timestamp * 1000)
    .replace(/\s([AP]M)/, (_, half: string) => ` ${half.toLowerCase()}`);
}

/** The zone's short name at that instant, such as 'EDT'. */
export function zoneName(timestamp: number, timeZone: string): string {
  const parts = formatter('zone', timeZone).formatToParts(timestamp * 1000);

  return parts.find((part) => part.type === 'timeZoneName')?.value ?? timeZone;
}

/** '2026-11-01T05:30:00Z'. */
export function toIsoTime(timestamp: number): string {
  return new Date(timestamp * 1000).toISOString().replace('.000Z', 'Z');
}

/** A reading is old after two hours, or three of its usual intervals if that is longer. */
export function isOld(
  timestamp: number,
  intervalSeconds: number | null,
  nowSeconds: number,
): boolean {
  return nowSeconds - timestamp > Math.max(2 * HOUR_SECONDS, 3 * (intervalSeconds ?? 0));
}

/** When a reading was taken. A sample with no time of day has its date in UTC. */
export interface Moment {
  timestamp: number;
  date_only?: boolean;
}

/** One of the times in a reply that lists those which are dates. */
export function momentIn(reply: { date_only?: number[] }, timestamp: number): Moment {
  return { timestamp, date_only: reply.date_only?.includes(timestamp) };
}

export function newestMoment(moments: readonly Moment[]): Moment | undefined {
  return moments.toSorted((a, b) => b.timestamp - a.timestamp)[0];
}

/** As `formatTime`, but a date alone is the same date in every zone. */
export function formatMoment(
  { timestamp, date_only }: Moment,
  timeZone: string,
  style: 'moment' | 'dated' | 'date' = 'dated',
): string {
  return date_only ? formatTime(timestamp, 'UTC', 'date') : formatTime(timestamp, timeZone, style);
}

/** As `formatAge`, but a recent date alone has no age in hours, and shows as itself. */
export function formatMomentAge(moment: Moment, nowSeconds: number): string {
  return moment.date_only && nowSeconds - moment.timestamp < 2 * DAY_SECONDS
    ? formatMoment(moment, 'UTC')
    : formatAge(moment.timestamp, nowSeconds);
}

/** '2026-11-01T05:30:00Z', or '2026-11-01'. */
export function toIsoMoment({ timestamp, date_only }: Moment): string {
  return toIsoTime(timestamp).slice(0, date_only ? 10 : undefined);
}

/** The calendar day of an instant in a zone: '2026-11-01'. */
export function dayAt(timestamp: number, timeZone: string): string {
  const [month, day, year] = formatter('digits', timeZone)
    .format(timestamp * 1000)
    .split('/');

  return `${year}-${month}-${day}`;
}
