import type { DepthGrid, OtherYears, SeriesSummary, WindRose } from '@tern/shared/contract';
import type { CollectionStatus } from '@tern/shared/domain';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export interface StatisticsRequest {
  obsDatasetId: number;
  startDate: string;
  endDate?: string;
  collectionStatus?: CollectionStatus;
}

const LIVE = { live: true };

/** `parameterIds` is a comma list. The depths are metres, and narrow a profile's readings. */
export function seriesSummaryQuery(
  request: StatisticsRequest & { parameterIds: string; minDepth?: number; maxDepth?: number },
): ApiQuery<SeriesSummary[]> {
  return publicQuery('v2/obs-summary', { ...request }, LIVE);
}

export function windRoseQuery(
  request: StatisticsRequest & { speedId: number; directionId: number },
): ApiQuery<WindRose> {
  return publicQuery('v2/obs-rose', { ...request }, LIVE);
}

export function depthGridQuery(
  request: StatisticsRequest & { parameterIds: string },
): ApiQuery<DepthGrid> {
  return publicQuery('v2/obs-grid', { ...request }, LIVE);
}

export function otherYearsQuery(
  request: StatisticsRequest & { parameterId: number; endDate: string },
): ApiQuery<OtherYears> {
  return publicQuery('v2/obs-years', { ...request });
}
