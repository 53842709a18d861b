import { FLAG, MINUTE_SECONDS, type Limits } from '@tern/shared/domain';
import { ARMED, stateOf, type Alert, type Observed, type Side, type Step } from './state';

export const REARM_SECONDS = 30 * MINUTE_SECONDS;

/** 3 ft and 0.9144 m differ in their last bits. */
const ROUNDING = 1e-12;

function exceeds(a: number, b: number): boolean {
  return a - b > Math.abs(b) * ROUNDING;
}

/** Where a reading lies. A value on a limit is inside. Null where the reading cannot say. */
export function placeOf(reading: Observed, limits: Limits): Side | 'inside' | null {
  const { value, qartod, qualifier } = reading;
  const { min_threshold: min, max_threshold: max } = limits;
  const isAbove = max !== null && exceeds(value, max);
  const isBelow = min !== null && exceeds(min, value);

  if (qartod === FLAG.fail) return null;
  if (qualifier === '<') return min === null && !isAbove ? 'inside' : null;
  if (qualifier === '>') {
    if (max !== null) return exceeds(max, value) ? null : 'above';
    return isBelow ? null : 'inside';
  }
  if (isAbove) return 'above';
  return isBelow ? 'below' : 'inside';
}

export function allClear(reading: Observed): Step {
  return { state: ARMED, news: { kind: 'all_clear', reading } };
}

function takeReading(alert: Alert, reading: Observed): Step {
  const place = placeOf(reading, alert);
  const state = { ...stateOf(alert), fault: reading.qartod === FLAG.fail ? alert.fault : null };

  if (place === null) return { state: { ...state, inside_since: null } };
  if (place === 'inside') {
    if (alert.side === null) return { state };

    const since = Math.min(alert.inside_since ?? Infinity, reading.time);

    return reading.time - since >= REARM_SECONDS
      ? allClear(reading)
      : { state: { ...state, inside_since: since } };
  }

  // After a silence the user last heard that nothing was known.
  const isNew = place !== alert.side || alert.fault === 'silent';
  const isDue = reading.time - (alert.told_time ?? -Infinity) >= alert.reminder_seconds;
  if (!isNew && !isDue) return { state: { ...state, inside_since: null } };

  const kind = place === 'above' ? 'above_max_threshold' : 'below_min_threshold';
  return {
    state: { ...ARMED, side: place, told_time: reading.time },
    news: { kind, reading, reminder: !isNew },
  };
}

/**
 * Takes readings that arrived together, oldest first, and tells at most one thing. Those of the
 * last 30 minutes count as if they had come one by one, so a squall is not lost in a logger's
 * batch. Older ones are a back-fill, and only count toward an all clear.
 */
export function takeReadings(alert: Alert, readings: readonly Observed[]): Step {
  const backFillEnd = (readings.at(-1)?.time ?? 0) - REARM_SECONDS;
  let { state, news }: Step = { state: stateOf(alert) };

  for (const reading of readings) {
    const place = placeOf(reading, alert);

    if (reading.time <= backFillEnd) {
      const isReturning = place === 'inside' && state.side !== null;

      state = { ...state, inside_since: isReturning ? (state.inside_since ?? reading.time) : null };
      continue;
    }

    const step = takeReading({ ...alert, ...state }, reading);

    state = step.state;
    if (step.news) news = step.news;
    else if (news && place === (state.side ?? 'inside')) news = { ...news, reading };
  }
  return { state, news };
}
