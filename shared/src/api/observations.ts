import type { LatestObservations, ObservationSeries } from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function latestObservationsQuery(obsDatasetId: number): ApiQuery<LatestObservations[]> {
  return publicQuery(
    'v2/obs-latest',
    { obsDatasetId },
    { live: true, table: 'observationalV2Data' },
  );
}

export interface SeriesRequest {
  obsDatasetIds: readonly number[];
  /** All of them when absent. */
  parameterIds?: readonly number[];
  /** A UTC day or an ISO instant. Keep it steady, as each value has its own place in the cache. */
  startDate: string;
  endDate?: string;
  maxPoints?: number;
}

export function seriesQuery(request: SeriesRequest): ApiQuery<ObservationSeries[]> {
  const params = {
    obsDatasetId: request.obsDatasetIds.join(','),
    parameterIds: request.parameterIds?.join(','),
    startDate: request.startDate,
    endDate: request.endDate,
    maxPoints: request.maxPoints,
    includeQartod: true,
  };

  return publicQuery('v2/obs', params, { live: true });
}
