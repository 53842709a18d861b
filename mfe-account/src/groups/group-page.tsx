import {
  links,
  organizationFilter,
  platformStatus,
  platformTypeLabel,
  waterName,
} from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { useClock, usePageTitle, useParams } from '@tern/shared/runtime';
import {
  EmptyState,
  ErrorState,
  Link,
  Loading,
  NotFoundPage,
  Stack,
  chakra,
} from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { LinkList } from './link-list';
import { useGroups, type Group } from './use-groups';

function GroupDetail({ group }: { group: Group }): ReactElement {
  const clock = useClock();
  const rows = group.platforms.map((platform) => ({
    to: links.platform(platform.obs_dataset_id),
    title: platform.platform_name,
    detail: [
      platform.org_platform_id,
      platformTypeLabel(platform.platform_type),
      waterName(platform.body_of_water),
    ].join(' · '),
    aside: <StatusBadge status={platformStatus(platform, clock)} />,
  }));

  usePageTitle(group.name);
  return (
    <Stack gap={2} maxW="900px" px={{ base: 4, md: 8 }} py={4}>
      <chakra.nav aria-label="Breadcrumb" textStyle="caption">
        <Link to={links.groups()}>Groups</Link>
      </chakra.nav>
      <chakra.h1 textStyle="pageTitle" overflowWrap="anywhere">
        {group.name}
      </chakra.h1>
      <Link
        to={links.datasets({ filters: organizationFilter(group.organization_id) })}
        alignSelf="start"
      >
        See its datasets
      </Link>
      <chakra.h2 textStyle="cardTitle" mt={3}>
        Platforms
      </chakra.h2>
      {rows.length > 0 ? (
        <LinkList rows={rows} />
      ) : (
        <EmptyState title="This group has no public platforms" />
      )}
    </Stack>
  );
}

export function GroupPage(): ReactElement {
  const { id } = useParams();
  const { groups, error, retry } = useGroups();

  if (!groups)
    return error ? (
      <ErrorState title="The group could not be loaded" error={error} onRetry={retry} />
    ) : (
      <Loading />
    );

  const group = groups.find(({ organization_id }) => String(organization_id) === id);
  return group ? <GroupDetail group={group} /> : <NotFoundPage />;
}
