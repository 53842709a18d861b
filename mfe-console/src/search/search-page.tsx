import { siteSearchQuery } from '@tern/shared/api';
import { SEARCH_KINDS, SEARCH_SORTS, links, withQuery, type SearchKind } from '@tern/shared/domain';
import {
  PageTitle,
  Results,
  SearchForm,
  SortMenu,
  sliceOf,
  useAddressState,
  useServedPage,
} from '@tern/shared/page';
import { keepPreviousData, usePageTitle, useQuery } from '@tern/shared/runtime';
import { EmptyState, Link, LinkTabs, Stack, Text } from '@tern/shared/ui';
import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { MOST_SEARCH_CHARACTERS, SORT_LABELS } from '../datasets/catalog-state';
import { Pending } from '../page/pending';
import { SearchResult, keyOf } from './search-result';

const PAGE_SIZE = 5;
const TAB_LABELS: Record<SearchKind, string> = {
  platform: 'Platforms',
  location: 'Location',
  data: 'Data',
};

function Findings({ text }: { text: string }): ReactElement {
  const [query, change] = useAddressState();
  const kind = SEARCH_KINDS.find((one) => one === query.get('tab'));
  const sort =
    SEARCH_SORTS.find((one) => kind === 'platform' && one === query.get('sort')) ?? 'relevance';
  const slice = sliceOf(query, PAGE_SIZE);
  const call = useQuery({
    ...siteSearchQuery({ query: text, kind, sort, ...slice }),
    placeholderData: keepPreviousData,
  });
  const page = useServedPage(call.data, PAGE_SIZE, change, slice.start);

  const tabs = [undefined, ...SEARCH_KINDS].map((tab) => ({
    label: tab ? TAB_LABELS[tab] : 'All Results',
    to: withQuery('/search', { query: text, tab }),
    isCurrent: tab === kind,
    count: tab && call.data?.counts[tab],
  }));

  return (
    <>
      <LinkTabs label="Kinds of result" tabs={tabs} />
      {call.data?.is_approximate && (
        <Text color="muted" textStyle="small" overflowWrap="anywhere">
          Nothing is spelled “{text}”. These come close.
        </Text>
      )}

      {page ? (
        <Results
          page={page}
          onChange={change}
          isStale={call.isPlaceholderData}
          controls={
            kind === 'platform' &&
            page.total > 1 && (
              <SortMenu
                sorts={SEARCH_SORTS}
                labels={SORT_LABELS}
                value={sort}
                onChange={(next) => change({ sort: next })}
              />
            )
          }
          advice={
            <>
              Check the spelling, try fewer words, or <Link to={links.map()}>look on the map</Link>.
            </>
          }
        >
          {(found) => <SearchResult key={keyOf(found)} found={found} />}
        </Results>
      ) : (
        <Pending name="The results" call={call} />
      )}

      {page?.items.some((found) => found.kind === 'location') && (
        <Text textStyle="fine" color="muted" textAlign="center">
          Place names: GeoNames (CC BY 4.0) and the US Census Bureau
        </Text>
      )}
    </>
  );
}

export function SearchPage(): ReactElement {
  const [query, change] = useAddressState();
  const text = (query.get('query') ?? '').trim().slice(0, MOST_SEARCH_CHARACTERS);

  usePageTitle(text ? `Search: ${text}` : 'Search');
  return (
    <Stack gap={3} maxW="820px" mx="auto" p={{ base: 4, md: 0 }}>
      <PageTitle>Search</PageTitle>
      <SearchForm
        label="Platform, place or topic"
        value={text}
        onSearch={(next) => change({ query: next })}
      />

      {text ? (
        <Findings text={text} />
      ) : (
        <EmptyState layerStyle="card" icon={<Search />} title="What are you looking for?" py={16}>
          <Text color="muted">
            Type a platform’s ID or name, a harbor, or something that is measured.
          </Text>
        </EmptyState>
      )}
    </Stack>
  );
}
