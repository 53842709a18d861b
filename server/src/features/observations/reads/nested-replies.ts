import type {
  DatasetLatest,
  LatestObservation,
  LatestObservations,
  ObservationHistory,
} from '@tern/shared/contract';
import { toIsoMoment } from '@tern/shared/domain';
import { aggregateFlag } from '../../quality';
import { groupBy } from '../group-by';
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

/** One dataset of v1/obs. */
export function toHistory([obsDatasetId, series]: [number, Series[]]): ObservationHistory {
  // A dataset's sensors share their times, and formatting one costs more than all the rest.
  const isoTimes = new Map<number, string>();
  const isoTime = (time: number, date_only: boolean): string => {
    const text = isoTimes.get(time) ?? toIsoMoment({ timestamp: time, date_only });

    isoTimes.set(time, text);
    return text;
  };

  return {
    obs_dataset_id: obsDatasetId,
    parameters: series.map(({ latest, readings, dates }) => ({
      parameter_id: latest.parameter_id,
      observations: readings.toReversed().map(({ time, value, flags, qualifier, depth }) => ({
        timestamp: isoTime(time, dates.has(time)),
        value,
        qartod: aggregateFlag(flags),
        qualifier: qualifier ?? undefined,
        depth: depth ?? undefined,
        date_only: dates.has(time) || undefined,
      })),
    })),
  };
}
