import type {
  CreatedPlatform,
  Dataset,
  DatasetChange,
  DatasetFile,
  NewDataset,
  NewPlatformRequest,
  Organization,
} from '@tern/shared/contract';
import { compareText } from '@tern/shared/domain';
import { callApi, useQuery } from '@tern/shared/runtime';
import { organizationsQuery } from './organizations';
import { uploadFile, type Upload } from './uploads';
import { membershipsQuery, useUser } from './user';

export interface ContributedGroups {
  /** By name. Undefined until they are known, and while signed out. */
  groups: Organization[] | undefined;
  error: Error | null;
  retry: () => void;
}

/** The groups that the user may add platforms and datasets to. For a site admin, that is all. */
export function useContributedGroups(): ContributedGroups {
  const user = useUser();
  const enabled = user !== undefined;
  const organizations = useQuery({ ...organizationsQuery(), enabled });
  const memberships = useQuery({ ...membershipsQuery(), enabled });

  const ids = memberships.data
    ?.filter(({ organization_role: role }) => role === 'contributor' || role === 'admin')
    .filter(({ deleted_at }) => !deleted_at)
    .map(({ organization_id }) => organization_id);

  return {
    groups:
      user &&
      ids &&
      organizations.data
        ?.filter(({ organization_id }) => user.role === 'admin' || ids.includes(organization_id))
        .sort((a, b) => compareText(a.name, b.name)),
    error: organizations.error ?? memberships.error,
    retry: () => void Promise.all([organizations.refetch(), memberships.refetch()]),
  };
}

export function addPlatform(platform: NewPlatformRequest): Promise<CreatedPlatform> {
  return callApi('POST', 'v1/platforms', { body: platform });
}

export function publishDataset(dataset: NewDataset): Promise<Dataset> {
  return callApi('POST', 'v1/datasets', { body: dataset });
}

export function changeDataset(id: string, change: DatasetChange): Promise<Dataset> {
  return callApi('PUT', `v1/datasets/${id}`, { body: change });
}

export function deleteDataset(id: string): Promise<void> {
  return callApi('DELETE', `v1/datasets/${id}`);
}

export function putDatasetFile(
  id: string,
  file: Blob,
  filename: string,
  upload: Upload,
): Promise<DatasetFile> {
  return uploadFile('PUT', `v1/datasets/${id}/files`, file, { ...upload, params: { filename } });
}

export function deleteDatasetFile(id: string, filename: string): Promise<void> {
  return callApi('DELETE', `v1/datasets/${id}/files`, { params: { filename } });
}
