import { organizationsQuery } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import {
  Page,
  PageTitle,
  Pager,
  SearchField,
  SortMenu,
  pageOf,
  useAddressState,
} from '@tern/shared/page';
import { useNavigate, usePageTitle, useQuery, useSignedInAction } from '@tern/shared/runtime';
import { Box, Button, EmptyState, Flex, LinkTabs, Text } from '@tern/shared/ui';
import { Plus, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Waiting } from '../../waiting';
import { NAME_SORTS, SORT_LABELS, arrangeGroups, readSort } from '../arrange';
import { CountsFailure } from '../counts-failure';
import { useCounts } from '../use-counts';
import { useSearchText } from '../use-search-text';
import { GroupTable } from './group-table';

const PAGE_SIZE = 25;

export function GroupListPage(): ReactElement {
  const [query, change] = useAddressState();
  const [search, setSearch] = useSearchText();
  const groups = useQuery(organizationsQuery());
  const counts = useCounts();
  const navigate = useNavigate();
  const create = useSignedInAction('create-group', () => void navigate(links.newGroup()));

  const sort = readSort(query, NAME_SORTS);
  const found = groups.data && arrangeGroups(groups.data, search, sort);
  const page = found && pageOf(found, query.get('page'), PAGE_SIZE);
  const label = found ? `Groups (${found.length})` : 'Groups';

  usePageTitle('Groups');
  return (
    <Page pt={5}>
      <Flex alignItems="start" justifyContent="space-between" gap={3}>
        <PageTitle>Groups</PageTitle>
        <Button variant="primary" onClick={create}>
          <Plus size={16} /> Create Group
        </Button>
      </Flex>
      <Text color="muted" mt={-2}>
        The organizations that run the platforms and publish the datasets.
      </Text>
      <LinkTabs label="Lists" tabs={[{ label, to: links.groups(), isCurrent: true }]} />

      <Flex gap={2}>
        <SearchField label="Search groups" value={search} onSearch={setSearch} flex="0 1 420px" />
        <Box ml="auto">
          <SortMenu
            sorts={NAME_SORTS}
            labels={SORT_LABELS}
            value={sort}
            onChange={(next) => change({ sort: next })}
          />
        </Box>
      </Flex>

      {!page && <Waiting what="The groups" query={groups} />}
      {page?.total === 0 && (
        <EmptyState
          role="status"
          layerStyle="card"
          icon={<SearchX />}
          title={search ? 'No group has such a name' : 'There are no groups yet'}
          py={16}
        />
      )}
      {page && page.total > 0 && (
        <>
          <CountsFailure counts={counts} />
          <GroupTable groups={page.items} counts={counts} />
        </>
      )}
      {page && page.count > 1 && <Pager page={page} onChange={change} />}
    </Page>
  );
}
