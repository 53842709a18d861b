import { platformMarkersQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import { links, platformStatus, platformTypeLabel, waterName } from '@tern/shared/domain';
import { Result, Results, SortMenu, pageOf, useAddressState } from '@tern/shared/page';
import { StatusBadge, useGroupAccess } from '@tern/shared/platform';
import { RouterLink, useClock, useQuery } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Span } from '@tern/shared/ui';
import { Plus, RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { Waiting } from '../../waiting';
import { NAME_SORTS, SORT_LABELS, readSort, sortByName } from '../arrange';
import type { GroupProps } from '../group-of-address';

const PAGE_SIZE = 10;

function PlatformRow({ platform }: { platform: PlatformMarker }): ReactElement {
  const clock = useClock();

  return (
    <Result
      to={links.platform(platform.obs_dataset_id)}
      icon={RadioTower}
      eyebrow={`${platformTypeLabel(platform.platform_type)} · ${waterName(platform.body_of_water)}`}
      title={platform.platform_name}
    >
      <Flex alignItems="center" columnGap={3} flexWrap="wrap" textStyle="small">
        <Span color="muted">{platform.org_platform_id}</Span>
        <StatusBadge status={platformStatus(platform, clock)} />
      </Flex>
    </Result>
  );
}

export function PlatformsTab({ group: { organization_id: id } }: GroupProps): ReactElement {
  const [query, change] = useAddressState();
  const { canContribute } = useGroupAccess(id);
  const markers = useQuery(platformMarkersQuery());
  if (!markers.data) return <Waiting what="The platforms" query={markers} />;

  const sort = readSort(query, NAME_SORTS);
  const owned = markers.data.filter(({ organization_id }) => organization_id === id);
  const sorted = sortByName(owned, ({ platform_name }) => platform_name, sort);
  const add = canContribute && (
    <Button asChild variant="primary">
      <RouterLink to={links.addPlatform(id)}>
        <Plus size={16} /> Add a Platform
      </RouterLink>
    </Button>
  );

  if (owned.length === 0) {
    return (
      <EmptyState
        layerStyle="card"
        icon={<RadioTower />}
        title="No platforms associated with this group could be found."
        py={16}
      >
        {add}
      </EmptyState>
    );
  }

  return (
    <>
      {add && <Flex hideFrom="md">{add}</Flex>}
      <Results
        page={pageOf(sorted, query.get('page'), PAGE_SIZE)}
        onChange={change}
        advice={null}
        isStale={false}
        controls={
          <>
            <SortMenu
              sorts={NAME_SORTS}
              labels={SORT_LABELS}
              value={sort}
              onChange={(next) => change({ sort: next })}
            />
            {add && <Flex hideBelow="md">{add}</Flex>}
          </>
        }
      >
        {(platform) => <PlatformRow key={platform.obs_dataset_id} platform={platform} />}
      </Results>
    </>
  );
}
