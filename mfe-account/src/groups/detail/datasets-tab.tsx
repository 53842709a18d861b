import { catalogQuery } from '@tern/shared/api';
import { links, organizationFilter } from '@tern/shared/domain';
import {
  DatasetResult,
  Results,
  SearchField,
  SortMenu,
  sliceOf,
  useAddressState,
  useServedPage,
} from '@tern/shared/page';
import { useGroupAccess } from '@tern/shared/platform';
import { RouterLink, keepPreviousData, useQuery } from '@tern/shared/runtime';
import { Button, EmptyState, Flex } from '@tern/shared/ui';
import { Database, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Waiting } from '../../waiting';
import { SORT_LABELS, readSort } from '../arrange';
import type { GroupProps } from '../group-of-address';
import { useSearchText } from '../use-search-text';

const PAGE_SIZE = 10;
const MOST_SEARCH_CHARACTERS = 200;
const SORTS = ['recent', 'oldest', 'name_asc', 'name_desc'] as const;

export function DatasetsTab({ group: { organization_id: id } }: GroupProps): ReactElement {
  const [query, change] = useAddressState();
  const [search, setSearch] = useSearchText();
  const { canContribute } = useGroupAccess(id);

  const typed = search.trim().slice(0, MOST_SEARCH_CHARACTERS);
  const text = typed.length > 1 ? typed : '';
  const sort = readSort(query, SORTS);
  const slice = sliceOf(query, PAGE_SIZE);
  const call = useQuery({
    ...catalogQuery({ text, filters: organizationFilter(id), sort, ...slice }),
    placeholderData: keepPreviousData,
  });
  const page = useServedPage(call.data, PAGE_SIZE, change, slice.start);

  return (
    <>
      <Flex gap={2} justifyContent="space-between" flexWrap="wrap">
        <SearchField label="Search datasets" value={search} onSearch={setSearch} flex="0 1 420px" />
        {canContribute && (
          <Button asChild variant="primary">
            <RouterLink to={links.publishDataset(id)}>
              <Plus size={16} /> Publish a Dataset
            </RouterLink>
          </Button>
        )}
      </Flex>

      {!page && <Waiting what="The datasets" query={call} />}
      {page?.total === 0 && (
        <EmptyState
          role="status"
          layerStyle="card"
          icon={<Database />}
          title="No datasets associated with this group could be found."
          py={16}
        />
      )}
      {page && page.total > 0 && (
        <Results
          page={page}
          onChange={change}
          advice={null}
          isStale={call.isPlaceholderData}
          controls={
            <SortMenu
              sorts={SORTS}
              labels={SORT_LABELS}
              value={sort}
              onChange={(next) => change({ sort: next })}
            />
          }
        >
          {(dataset) => <DatasetResult key={dataset.id} dataset={dataset} />}
        </Results>
      )}
    </>
  );
}
