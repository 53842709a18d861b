import type {
  GroupApplication,
  GroupDetail,
  GroupFields,
  GroupPicture,
} from '@tern/shared/contract';
import { apiUrl, callApi, publicQuery, type ApiQuery } from '@tern/shared/runtime';

const pathOf = (id: number): string => `v1/organizations/${id}`;

export function groupQuery(id: number): ApiQuery<GroupDetail> {
  return publicQuery(pathOf(id));
}

export function createGroup(fields: GroupFields): Promise<GroupDetail> {
  return callApi('POST', 'v1/organizations', { body: fields });
}

export function saveGroup(id: number, fields: GroupFields): Promise<GroupDetail> {
  return callApi('PUT', pathOf(id), { body: fields });
}

export function deleteGroup(id: number): Promise<void> {
  return callApi('DELETE', pathOf(id));
}

export function requestVerification(id: number, body: GroupApplication): Promise<GroupDetail> {
  return callApi('POST', `${pathOf(id)}/verifications`, { body });
}

export function addGroupPicture(id: number, file: Blob): Promise<GroupPicture> {
  return callApi('POST', `${pathOf(id)}/media`, { body: file });
}

export function removeGroupPicture(id: number, mediaId: number): Promise<void> {
  return callApi('DELETE', `${pathOf(id)}/media/${mediaId}`);
}

export function groupMediaUrl(file: string, size?: 'thumbnail'): string {
  return apiUrl(`v1/group-media/${file}`, { size });
}

export function saveMarkerIcon(id: number, file: Blob): Promise<GroupDetail> {
  return callApi('PUT', `${pathOf(id)}/marker-icon`, { body: file });
}

export function removeMarkerIcon(id: number): Promise<GroupDetail> {
  return callApi('DELETE', `${pathOf(id)}/marker-icon`);
}
