import {
  COLLECTION_STATUSES,
  MINUTE_SECONDS,
  toIsoTime,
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
  /** Moves the period to end with the UTC day of this instant. */
  endAt: (timestamp: number) => void;
}

type Fallback = (time: ViewerTime) => Period;

function usePeriodIn(
  query: URLSearchParams,
  setQuery: (query: URLSearchParams) => void,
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
  const whole = periodWindow({ ...reading.period, zoom: undefined }, time);

  return {
    ...reading,
    time,
    collectionStatus: COLLECTION_STATUSES.find((one) => one === query.get('collectionStatus')),
    showsTable: query.get('view') === 'table',
    setPeriod: (period) => setQuery(changed(PERIOD_KEYS, periodQuery(period))),
    setZoom: (window) =>
      setQuery(changed(ZOOM_KEYS, zoomQuery(window ? fitZoom(window, whole) : undefined))),
    setTable: (showsTable) => setQuery(changed(['view'], showsTable ? { view: 'table' } : {})),
    endAt: (timestamp) =>
      setQuery(changed(PERIOD_KEYS, { date: toIsoTime(timestamp).slice(0, 10) })),
  };
}

/** The period in the page's address. `fallback` must keep its identity between renders. */
export function usePeriod(fallback?: Fallback): PeriodState {
  const [query, setQuery] = useSearchParams();

  return usePeriodIn(query, (next) => setQuery(next, { replace: true }), fallback);
}

/** The same for a chart that is not what its page is about. It leaves the address alone. */
export function useLocalPeriod(): PeriodState {
  const [query, setQuery] = useState(() => new URLSearchParams());

  return usePeriodIn(query, setQuery, undefined);
}
