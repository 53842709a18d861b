import {
  COLLECTION_STATUSES,
  MINUTE_SECONDS,
  dayAt,
  type CollectionStatus,
} from '@tern/shared/domain';
import { useClock, usePreferences, useSearchParams } from '@tern/shared/runtime';
import { useMemo, useState } from 'react';
import {
  periodQuery,
  periodWindow,
  readPeriod,
  type Period,
  type PeriodReading,
  type TimeWindow,
  type ViewerTime,
} from './period';
import { ZOOM_KEYS, fitZoom, readZoom, zoomQuery } from './zoom';

export const PERIOD_KEYS = ['period', 'startDate', 'endDate', 'date', ...ZOOM_KEYS];

export interface PeriodState extends PeriodReading {
  /** Moves once a minute, and never lags the clock. */
  time: ViewerTime;
  collectionStatus: CollectionStatus | undefined;
  showsTable: boolean;
  setPeriod: (period: Period) => void;
  /** Null goes back to the whole period. */
  setZoom: (window: TimeWindow | null) => void;
  setTable: (showsTable: boolean) => void;
  /** Moves the period to end with the day of this instant. */
  endAt: (timestamp: number) => void;
}

/** What decides which readings a chart stands for. */
export type PeriodView = Pick<PeriodState, 'period' | 'time' | 'collectionStatus'>;

type Fallback = (time: ViewerTime) => Period;

function usePeriodIn(
  query: URLSearchParams,
  setQuery: (query: URLSearchParams, options?: { replace: boolean }) => void,
  fallback: Fallback | undefined,
): PeriodState {
  const { timeZone } = usePreferences();
  const nowSeconds = (Math.floor(useClock().nowSeconds / MINUTE_SECONDS) + 1) * MINUTE_SECONDS;

  const time = useMemo(() => ({ nowSeconds, timeZone }), [nowSeconds, timeZone]);
  const reading = useMemo((): PeriodReading => {
    const whole = readPeriod(query, time, fallback?.(time));
    const { zoom, problem = null } = readZoom(query);

    return { period: { ...whole.period, zoom }, problem: whole.problem ?? problem };
  }, [query, time, fallback]);

  const changed = (keys: string[], pairs: Record<string, string>): URLSearchParams =>
    new URLSearchParams([
      ...[...query].filter(([key]) => !keys.includes(key)),
      ...Object.entries(pairs),
    ]);
  // Back undoes each step, so one that changes nothing is not taken.
  const step = (keys: string[], pairs: Record<string, string>): void => {
    if (keys.some((key) => query.get(key) !== (pairs[key] ?? null))) setQuery(changed(keys, pairs));
  };
  const whole = periodWindow({ ...reading.period, zoom: undefined }, time);

  return {
    ...reading,
    time,
    collectionStatus: COLLECTION_STATUSES.find((one) => one === query.get('collectionStatus')),
    showsTable: query.get('view') === 'table',
    setPeriod: (period) => step(PERIOD_KEYS, periodQuery(period)),
    setZoom: (window) => step(ZOOM_KEYS, zoomQuery(window ? fitZoom(window, whole) : undefined)),
    setTable: (showsTable) =>
      setQuery(changed(['view'], showsTable ? { view: 'table' } : {}), { replace: true }),
    endAt: (timestamp) => step(PERIOD_KEYS, { date: dayAt(timestamp, timeZone) }),
  };
}

/** The period in the page's address. `fallback` must keep its identity between renders. */
export function usePeriod(fallback?: Fallback): PeriodState {
  const [query, setQuery] = useSearchParams();

  return usePeriodIn(query, setQuery, fallback);
}

/** The same for a chart that is not what its page is about. It leaves the address alone. */
export function useLocalPeriod(): PeriodState {
  const [query, setQuery] = useState(() => new URLSearchParams());

  return usePeriodIn(query, (next) => setQuery(next), undefined);
}
