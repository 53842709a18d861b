import { organizationsQuery, platformMarkersQuery } from '@tern/shared/api';
import type { Organization, PlatformMarker } from '@tern/shared/contract';
import { useQuery } from '@tern/shared/runtime';

export interface Group extends Organization {
  platforms: PlatformMarker[];
}

export interface GroupsResult {
  groups: Group[] | undefined;
  error: Error | null;
  retry: () => void;
}

/** The groups and their platforms, both by name. */
export function useGroups(): GroupsResult {
  const organizations = useQuery(organizationsQuery());
  const markers = useQuery(platformMarkersQuery());
  const platforms = markers.data?.toSorted((a, b) =>
    a.platform_name.localeCompare(b.platform_name),
  );

  const groups =
    platforms &&
    organizations.data
      ?.map((group) => ({
        ...group,
        platforms: platforms.filter(
          (platform) => platform.organization_id === group.organization_id,
        ),
      }))
      .sort((a, b) => a.name.localeCompare(b.name));

  return {
    groups,
    error: organizations.error ?? markers.error,
    retry: () => void Promise.all([organizations.refetch(), markers.refetch()]),
  };
}
