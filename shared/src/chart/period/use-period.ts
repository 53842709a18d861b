import { MINUTE_SECONDS, toIsoTime } from '@tern/shared/domain';
import { useClock, usePreferences, useSearchParams } from '@tern/shared/runtime';
import { useMemo } from 'react';
import {
  periodQuery,
  readPeriod,
  type Period,
  type PeriodReading,
  type ViewerTime,
} from './period';

export const PERIOD_KEYS = ['period', 'startDate', 'endDate', 'date'];

export interface PeriodState extends PeriodReading {
  /** Moves once a minute, and never lags the clock. */
  time: ViewerTime;
  setPeriod: (period: Period) => void;
  /** The page's query string, changed to end with the UTC day of this instant. */
  searchEndingAt: (timestamp: number) => string;
}

/** The period in the page's address. `fallback` must keep its identity between renders. */
export function usePeriod(fallback?: (time: ViewerTime) => Period): PeriodState {
  const [query, setQuery] = useSearchParams();
  const { timeZone } = usePreferences();
  const nowSeconds = (Math.floor(useClock().nowSeconds / MINUTE_SECONDS) + 1) * MINUTE_SECONDS;

  const time = useMemo(() => ({ nowSeconds, timeZone }), [nowSeconds, timeZone]);
  const reading = useMemo(() => readPeriod(query, time, fallback?.(time)), [query, time, fallback]);

  const changed = (pairs: Record<string, string>): URLSearchParams =>
    new URLSearchParams([
      ...[...query].filter(([key]) => !PERIOD_KEYS.includes(key)),
      ...Object.entries(pairs),
    ]);

  return {
    ...reading,
    time,
    setPeriod: (period) => setQuery(changed(periodQuery(period)), { replace: true }),
    searchEndingAt: (timestamp) => `?${changed({ date: toIsoTime(timestamp).slice(0, 10) })}`,
  };
}
