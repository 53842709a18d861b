import type { OmicsSites, Sample } from '@tern/shared/contract';
import type { CollectionStatus, OmicsKind } from '@tern/shared/domain';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function samplesQuery(
  obsDatasetId: number,
  collectionStatus?: CollectionStatus,
): ApiQuery<Sample[]> {
  return publicQuery(
    `v1/obs-datasets/${obsDatasetId}/samples`,
    { collectionStatus },
    { live: true, obsDatasetId },
  );
}

/** The dates are UTC days or ISO instants. */
export function omicsSitesQuery(request: {
  kind: OmicsKind;
  startDate?: string;
  endDate?: string;
  obsDatasetId?: number;
}): ApiQuery<OmicsSites> {
  return publicQuery('v1/omics-sites', request, { live: true });
}
