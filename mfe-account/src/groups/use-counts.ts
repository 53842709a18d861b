import { catalogQuery, platformMarkersQuery } from '@tern/shared/api';
import type { Organization } from '@tern/shared/contract';
import { organizationFilter } from '@tern/shared/domain';
import { useQuery, useSwitch, type UseQueryResult } from '@tern/shared/runtime';

export interface Count {
  noun: 'platform' | 'dataset' | 'member';
  label: string;
  /** Undefined until it is known. */
  of: (group: Organization) => number | undefined;
  /** Set while its call has failed. */
  retry?: () => void;
}

function retryOf({ data, error, refetch }: UseQueryResult): Count['retry'] {
  return error && !data ? () => void refetch() : undefined;
}

/** What the brand counts of a group. A viewer's count holds just what that viewer may see. */
export function useCounts(): Count[] {
  const showsDatasets = useSwitch('groupDatasetCount');
  const showsMembers = useSwitch('groupMemberCount');
  const markers = useQuery(platformMarkersQuery());
  const catalog = useQuery({ ...catalogQuery({ size: 0 }), enabled: showsDatasets });

  const platforms: Count = {
    noun: 'platform',
    label: 'Platforms',
    of: ({ organization_id: id }) =>
      markers.data?.filter((one) => one.organization_id === id).length,
    retry: retryOf(markers),
  };
  const datasets: Count = {
    noun: 'dataset',
    label: 'Datasets',
    of: ({ organization_id: id }) => {
      const facets = catalog.data?.facets.organization;

      return facets && (facets.find(({ filter }) => filter === organizationFilter(id))?.count ?? 0);
    },
    retry: retryOf(catalog),
  };
  const members: Count = { noun: 'member', label: 'Members', of: (group) => group.member_count };

  return [platforms, ...(showsDatasets ? [datasets] : []), ...(showsMembers ? [members] : [])];
}
