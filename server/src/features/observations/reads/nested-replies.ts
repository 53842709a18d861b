import type {
  DatasetLatest,
  LatestObservation,
  LatestObservations,
  ObservationHistory,
} from '@tern/shared/contract';
import { DAY_SECONDS, toIsoMoment, toIsoTime } from '@tern/shared/domain';
import { LazyList, type Lazy } from '../../../infra/http';
import { aggregateFlag } from '../../quality';
import { groupBy } from '../group-by';
import { dayOf } from '../reading';
import type { LatestReading } from './latest-readings';
import type { Series } from './load-series';

function toObservation(latest: LatestReading): LatestObservation {
  const { timestamp, value, qartod, qualifier, depth, profiling } = latest;

  return {
    timestamp,
    value,
    qartod,
    qualifier: qualifier ?? undefined,
    depth: profiling ? (depth ?? undefined) : undefined,
    date_only: latest.date_only || undefined,
  };
}

/** The reply of v2/obs-latest. */
export function toLatestReply(readings: LatestReading[]): LatestObservations[] {
  return [...groupBy(readings, (latest) => latest.obs_dataset_id)].map(([id, ofDataset]) => ({
    obs_dataset_id: id,
    parameters: ofDataset.map((latest) => ({
      parameter_id: latest.parameter_id,
      interval_seconds: latest.interval_seconds,
      observations: [toObservation(latest)],
    })),
  }));
}

/** The reply of v1/obs-datasets-latest. */
export function toDatasetLatestReply(
  readings: LatestReading[],
  includeObservations: boolean,
): DatasetLatest[] {
  return [...groupBy(readings, (latest) => latest.obs_dataset_id).values()].map((ofDataset) => {
    const newest = ofDataset.reduce((a, b) => (b.timestamp > a.timestamp ? b : a));
    const observations = ofDataset.map((latest) => ({
      parameter_id: latest.parameter_id,
      obs_timestamp: toIsoMoment(latest),
      ...toObservation(latest),
    }));

    return {
      obs_dataset_id: newest.obs_dataset_id,
      platform_id: newest.platform_id,
      last_updated: newest.timestamp,
      observations: includeObservations ? observations : undefined,
    };
  });
}

const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, '0'));

/** `toIsoMoment` for ordered times. Formatting a date costs more than all the rest, so it is kept. */
function isoFormatter(): (time: number, isDateOnly: boolean) => string {
  let [day, date] = [NaN, ''];

  return (time, isDateOnly) => {
    if (dayOf(time) !== day) [day, date] = [dayOf(time), toIsoTime(time).slice(0, 10)];
    if (isDateOnly) return date;

    const seconds = time - day * DAY_SECONDS;
    const minutes = Math.floor(seconds / 60);

    return `${date}T${TWO_DIGITS[Math.floor(minutes / 60)]}:${TWO_DIGITS[minutes % 60]}:${TWO_DIGITS[seconds % 60]}Z`;
  };
}

/** One dataset of v1/obs. */
export function toHistory([obsDatasetId, series]: [number, Series[]]): Lazy<ObservationHistory> {
  const isoTime = isoFormatter();

  return {
    obs_dataset_id: obsDatasetId,
    parameters: series.map(({ latest, columns, dates }) => ({
      parameter_id: latest.parameter_id,
      observations: new LazyList(columns.length, (index) => {
        const { time, value, flags, qualifier, depth } = columns.at(columns.length - 1 - index);

        return {
          timestamp: isoTime(time, dates.has(time)),
          value,
          qartod: aggregateFlag(flags),
          qualifier: qualifier ?? undefined,
          depth: depth ?? undefined,
          date_only: dates.has(time) || undefined,
        };
      }),
    })),
  };
}
