import { HOUR_SECONDS, MINUTE_SECONDS, toIsoTime } from '@tern/shared/domain';
import { isDay } from './days';
import type { TimeWindow } from './period';

export const ZOOM_KEYS = ['zoomStart', 'zoomEnd'];
export const LEAST_ZOOM_SECONDS = HOUR_SECONDS;

function readInstant(text: string | null): number {
  const isInstant =
    /^.{10}T\d\d:\d\d(:\d\d)?Z$/.test(text ?? '') && isDay(text?.slice(0, 10) ?? '');

  return isInstant ? Date.parse(text ?? '') / 1000 : NaN;
}

/** The zoom in an address. One that cannot be read is left out, with the reason. */
export function readZoom(query: URLSearchParams): { zoom?: TimeWindow; problem?: string } {
  if (!ZOOM_KEYS.some((key) => query.has(key))) return {};

  const start = readInstant(query.get('zoomStart'));
  const end = readInstant(query.get('zoomEnd'));

  return end > start
    ? { zoom: { start, end } }
    : { problem: 'The zoom is not two UTC times in order.' };
}

export function zoomQuery(zoom: TimeWindow | undefined): Record<string, string> {
  return zoom ? { zoomStart: toIsoTime(zoom.start), zoomEnd: toIsoTime(zoom.end) } : {};
}

/** Whole minutes, at least an hour, and moved to lie within the period. Undefined when it is all of it. */
export function fitZoom(wanted: TimeWindow, whole: TimeWindow): TimeWindow | undefined {
  const toMinute = (seconds: number): number =>
    Math.round(seconds / MINUTE_SECONDS) * MINUTE_SECONDS;
  const span = Math.max(LEAST_ZOOM_SECONDS, toMinute(wanted.end - wanted.start));
  if (span >= whole.end - whole.start) return undefined;

  const centered = toMinute((wanted.start + wanted.end - span) / 2);
  const start = Math.min(Math.max(centered, whole.start), whole.end - span);

  return { start, end: start + span };
}

/** A window of `factor` times the length, around an instant. */
export function scaled(
  { start, end }: TimeWindow,
  factor: number,
  around = (start + end) / 2,
): TimeWindow {
  const half = ((end - start) * factor) / 2;

  return { start: around - half, end: around + half };
}
