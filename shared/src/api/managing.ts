import type {
  MetadataAttribute,
  NewPlatformEvent,
  ObsDatasetChange,
  PartnerFields,
  PlatformEventRecord,
  PlatformHealth,
} from '@tern/shared/contract';
import type { HealthDays, PlatformType, Position } from '@tern/shared/domain';
import { callApi, privateQuery, publicQuery, type ApiQuery } from '@tern/shared/runtime';

/** No live event tells of a silence, or of readings that are not public. */
const HEALTH_REFETCH_MS = 60_000;

export function platformHealthQuery(
  obsDatasetId: number,
  days: HealthDays,
): ApiQuery<PlatformHealth> {
  return {
    ...privateQuery<PlatformHealth>('v1/obs-health', { obsDatasetId, days }),
    meta: { live: true },
    refetchInterval: HEALTH_REFETCH_MS,
  };
}

export function platformEventsQuery(platformId: number): ApiQuery<PlatformEventRecord[]> {
  return publicQuery(`v1/platforms/${platformId}/events`);
}

export function recordPlatformEvent(platformId: number, body: NewPlatformEvent): Promise<unknown> {
  return callApi('POST', `v1/platforms/${platformId}/events`, { body });
}

export function removePlatformEvent(platformId: number, eventId: number): Promise<void> {
  return callApi('DELETE', `v1/platforms/${platformId}/events/${eventId}`);
}

export function savePlatformType(platformId: number, type: PlatformType): Promise<void> {
  return callApi('PUT', `v1/platforms/${platformId}`, { body: { platform_type: type } });
}

export function saveDeploymentSite(obsDatasetId: number, body: Position): Promise<void> {
  return callApi('POST', `v1/obs-datasets/${obsDatasetId}/deployment-sites`, { body });
}

export function saveObsDataset(obsDatasetId: number, body: ObsDatasetChange): Promise<void> {
  return callApi('PUT', `v1/obs-datasets/${obsDatasetId}`, { body });
}

export function savePlatformMetadata(
  obsDatasetId: number,
  body: MetadataAttribute[],
): Promise<MetadataAttribute[]> {
  return callApi('POST', `v1/obs-datasets/${obsDatasetId}/metadata`, { body });
}

export function postPlatformMessage(obsDatasetId: number, message: string): Promise<unknown> {
  return callApi('POST', `v1/obs-datasets/${obsDatasetId}/messages`, { body: { message } });
}

export function removePlatformMessage(obsDatasetId: number, messageId: number): Promise<void> {
  return callApi('DELETE', `v1/obs-datasets/${obsDatasetId}/messages/${messageId}`);
}

/** Null removes it. */
export function savePlatformPicture(obsDatasetId: number, file: Blob | null): Promise<unknown> {
  const path = `v1/obs-datasets/${obsDatasetId}/picture`;

  return file ? callApi('PUT', path, { body: file }) : callApi('DELETE', path);
}

/** Adds a partner, or changes the one with this id. */
export function savePartner(
  obsDatasetId: number,
  partnerId: number | undefined,
  body: PartnerFields,
): Promise<{ partner_id: number }> {
  const path = `v1/obs-datasets/${obsDatasetId}/partners`;

  return partnerId
    ? callApi('PUT', `${path}/${partnerId}`, { body })
    : callApi('POST', path, { body });
}

export function removePartner(obsDatasetId: number, partnerId: number): Promise<void> {
  return callApi('DELETE', `v1/obs-datasets/${obsDatasetId}/partners/${partnerId}`);
}

/** Null removes it. */
export function saveLogoOfPartner(
  obsDatasetId: number,
  partnerId: number,
  file: Blob | null,
): Promise<void> {
  const path = `v1/obs-datasets/${obsDatasetId}/partners/${partnerId}/logo`;

  return file ? callApi('PUT', path, { body: file }) : callApi('DELETE', path);
}
