import type {
  LatestObservations,
  MetadataAttribute,
  Parameter,
  ParameterMessage,
} from '@tern/shared/contract';
import { apiUrl, publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function platformMetadataQuery(obsDatasetId: number): ApiQuery<MetadataAttribute[]> {
  return publicQuery(`v1/obs-datasets/${obsDatasetId}/metadata`);
}

export function parameterMessagesQuery(parameterId: number): ApiQuery<ParameterMessage[]> {
  return publicQuery(`v1/parameters/${parameterId}/messages`);
}

/** The notes on all of a platform's parameters. */
export function platformParameterMessagesQuery(platformId: number): ApiQuery<ParameterMessage[]> {
  return publicQuery('v1/parameter-messages', { platformId });
}

export function severalParametersQuery(platformIds: readonly number[]): ApiQuery<Parameter[]> {
  return publicQuery('v1/parameters', { platformId: platformIds.join(',') });
}

export function severalLatestQuery(
  obsDatasetIds: readonly number[],
): ApiQuery<LatestObservations[]> {
  return publicQuery('v2/obs-latest', { obsDatasetId: obsDatasetIds.join(',') }, { live: true });
}

export function partnerLogoUrl(s3Path: string): string {
  return apiUrl(`v1/partners/images/${encodeURIComponent(s3Path)}`);
}
