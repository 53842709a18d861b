import { links } from '@tern/shared/domain';
import { usePageTitle } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { LinkList } from './link-list';
import { useGroups } from './use-groups';

function Groups(): ReactElement {
  const { groups, error, retry } = useGroups();

  if (!groups)
    return error ? (
      <ErrorState title="The groups could not be loaded" error={error} onRetry={retry} />
    ) : (
      <Loading />
    );
  if (groups.length === 0) return <EmptyState title="There are no groups yet" />;

  const rows = groups.map(({ organization_id, name, platforms }) => ({
    to: links.group(organization_id),
    title: name,
    detail: platforms.length === 1 ? '1 platform' : `${platforms.length} platforms`,
  }));
  return <LinkList rows={rows} />;
}

export function GroupListPage(): ReactElement {
  usePageTitle('Groups');

  return (
    <Stack maxW="900px" px={{ base: 4, md: 8 }} py={5}>
      <chakra.h1 textStyle="pageTitle">Groups</chakra.h1>
      <Text color="muted" mb={4}>
        The organisations that own the platforms.
      </Text>
      <Groups />
    </Stack>
  );
}
