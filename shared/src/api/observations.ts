import type { LatestObservations, ObservationSeries, Trajectories } from '@tern/shared/contract';
import type { CollectionStatus } from '@tern/shared/domain';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function latestObservationsQuery(
  obsDatasetId: number,
  collectionStatus?: CollectionStatus,
): ApiQuery<LatestObservations[]> {
  return publicQuery(
    'v2/obs-latest',
    { obsDatasetId, collectionStatus },
    { live: true, table: collectionStatus ? undefined : 'observationalV2Data' },
  );
}

export function trajectoriesQuery(): ApiQuery<Trajectories> {
  return publicQuery('v1/obs-dataset-trajectories.geojson', {}, { live: true });
}

export interface SeriesRequest {
  obsDatasetIds: readonly number[];
  /** All of them when absent. */
  parameterIds?: readonly number[];
  /** A UTC day or an ISO instant. Keep it steady, as each value has its own place in the cache. */
  startDate: string;
  endDate?: string;
  maxPoints?: number;
  /** Metres. They narrow the readings of profiling parameters. */
  minDepth?: number;
  maxDepth?: number;
  collectionStatus?: CollectionStatus;
}

export function seriesQuery(request: SeriesRequest): ApiQuery<ObservationSeries[]> {
  const params = {
    obsDatasetId: request.obsDatasetIds.join(','),
    parameterIds: request.parameterIds?.join(','),
    startDate: request.startDate,
    endDate: request.endDate,
    maxPoints: request.maxPoints,
    minDepth: request.minDepth,
    maxDepth: request.maxDepth,
    collectionStatus: request.collectionStatus,
    includeQartod: true,
  };

  return publicQuery('v2/obs', params, { live: true });
}
