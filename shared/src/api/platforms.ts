import type { ObsDatasetSummary, PlatformMarker } from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function platformMarkersQuery(): ApiQuery<PlatformMarker[]> {
  return publicQuery('v1/platform-markers', {}, { live: true, table: 'observationalPlatforms' });
}

/** The reply is empty when there is no such dataset, or when the viewer may not see it. */
export function obsDatasetSummaryQuery(obsDatasetId: number): ApiQuery<ObsDatasetSummary[]> {
  return publicQuery(
    'v1/obs-dataset-summaries',
    { obsDatasetId },
    { live: true, table: 'obsDatasetSummaries' },
  );
}

export function obsDatasetSummariesQuery(): ApiQuery<ObsDatasetSummary[]> {
  return publicQuery('v1/obs-dataset-summaries', {}, { table: 'obsDatasetSummaries' });
}

export function platformSummariesQuery(platformId: number): ApiQuery<ObsDatasetSummary[]> {
  return publicQuery('v1/obs-dataset-summaries', { platformId });
}
