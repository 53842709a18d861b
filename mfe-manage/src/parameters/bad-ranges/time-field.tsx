import { MINUTE_SECONDS, toIsoTime, zoneName } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { TextField, type TextFieldProps } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';

export const NO_TIME = 'Enter a date and time';

/** '2026-07-01T14:30'. The viewer's zone is the browser's or UTC. */
export function toWallTime(timestamp: number, timeZone: string): string {
  const behindMinutes = timeZone === 'UTC' ? 0 : new Date(timestamp * 1000).getTimezoneOffset();

  return toIsoTime(timestamp - behindMinutes * MINUTE_SECONDS).slice(0, 16);
}

export function fromWallTime(text: string, timeZone: string): number | null {
  if (!/^(19|20|21)\d\d-/.test(text)) return null;

  return Date.parse(timeZone === 'UTC' ? `${text}Z` : text) / 1000;
}

/** A range includes the whole of its last minute. */
export function toEndTime(text: string, timeZone: string): string {
  return toIsoTime((fromWallTime(text, timeZone) ?? NaN) + MINUTE_SECONDS - 1);
}

export function endError(start: number | null, text: string, timeZone: string): string | null {
  const end = fromWallTime(text, timeZone);
  if (end === null) return NO_TIME;

  return start !== null && end + MINUTE_SECONDS <= start
    ? 'The end must not be before the start'
    : null;
}

export function TimeField({ label, ...field }: TextFieldProps): ReactElement {
  const { timeZone } = usePreferences();
  const { nowSeconds } = useClock();
  const zone = zoneName(fromWallTime(field.value, timeZone) ?? nowSeconds, timeZone);

  return <TextField type="datetime-local" label={`${label} (${zone})`} {...field} />;
}
