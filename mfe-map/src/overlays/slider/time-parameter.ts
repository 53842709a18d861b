import { frameTime, toIsoTime } from '@tern/shared/domain';

const WITH_ZONE = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:\d\d)$/;

/** An offset can carry a time out of the years that have four digits. */
const END_SECONDS = Date.UTC(10_000, 0) / 1000;

/** The frame that the URL's `time` names, or null for the present. */
export function parseTime(text: string | null): number | null {
  const seconds = text && WITH_ZONE.test(text) ? Date.parse(text) / 1000 : NaN;

  return seconds >= 0 && seconds < END_SECONDS ? frameTime(seconds) : null;
}

/** '2026-07-01T14:00Z'. */
export function formatTimeParameter(time: number): string {
  return `${toIsoTime(time).slice(0, 16)}Z`;
}
