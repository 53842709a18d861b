import { catalogQuery } from '@tern/shared/api';
import { links, organizationFilter } from '@tern/shared/domain';
import { usePageTitle, useQuery, useSwitch } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { LinkList } from './link-list';
import { useGroups } from './use-groups';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function Groups(): ReactElement {
  const { groups, error, retry } = useGroups();
  const showsMembers = useSwitch('groupMemberCount');
  const showsDatasets = useSwitch('groupDatasetCount');
  const { data: catalog } = useQuery({ ...catalogQuery({ size: 0 }), enabled: showsDatasets });
  const datasetCount = (id: number): number =>
    catalog?.facets.organization.find(({ filter }) => filter === organizationFilter(id))?.count ??
    0;

  if (!groups)
    return error ? (
      <ErrorState title="The groups could not be loaded" error={error} onRetry={retry} />
    ) : (
      <Loading />
    );
  if (groups.length === 0) return <EmptyState title="There are no groups yet" />;

  const rows = groups.map(({ organization_id, name, platforms, member_count }) => ({
    to: links.group(organization_id),
    title: name,
    detail: [
      counted(platforms.length, 'platform'),
      ...(showsDatasets && catalog ? [counted(datasetCount(organization_id), 'dataset')] : []),
      ...(showsMembers ? [counted(member_count, 'member')] : []),
    ].join(' · '),
  }));
  return <LinkList rows={rows} />;
}

export function GroupListPage(): ReactElement {
  usePageTitle('Groups');

  return (
    <Stack maxW="900px" px={{ base: 4, md: 8 }} py={5}>
      <chakra.h1 textStyle="pageTitle">Groups</chakra.h1>
      <Text color="muted" mb={4}>
        The organizations that own the platforms.
      </Text>
      <Groups />
    </Stack>
  );
}
