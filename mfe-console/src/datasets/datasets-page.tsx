import { catalogQuery } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import {
  DatasetResult,
  Page,
  PageTitle,
  Results,
  SearchForm,
  SortMenu,
  sliceOf,
  useAddressState,
  useServedPage,
} from '@tern/shared/page';
import { bus, keepPreviousData, useMediaQuery, usePageTitle, useQuery } from '@tern/shared/runtime';
import { Box, Button, Flex, Grid, Text } from '@tern/shared/ui';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ContributorLink } from '../page/contributor-link';
import { Pending } from '../page/pending';
import { SORT_LABELS, readCatalogState } from './catalog-state';
import { FilterChips } from './filter-chips';

const PAGE_SIZE = 10;
const FITS_FILTERS_BESIDE = '(min-width: 1100px)';

export function DatasetsPage(): ReactElement {
  const [query, change] = useAddressState();
  const [isFiltering, setFiltering] = useState(false);
  const isWide = useMediaQuery(FITS_FILTERS_BESIDE);
  const { text, filters, sorts, sort } = readCatalogState(query);
  const slice = sliceOf(query, PAGE_SIZE);
  const call = useQuery({
    ...catalogQuery({ text, filters: filters.join(','), sort, ...slice }),
    placeholderData: keepPreviousData,
  });
  const page = useServedPage(call.data, PAGE_SIZE, change, slice.start);

  const chips = call.data && (
    <FilterChips
      facets={call.data.facets}
      filters={filters}
      onChange={(next) => {
        change({ filters: next.join(',') || null });
        bus.emit('analytics:event', { name: 'filter', properties: { filter: 'datasets' } });
      }}
    />
  );
  const controls = (
    <>
      {!isWide && (
        <Button
          px={3}
          gap={1.5}
          aria-label="Filters"
          aria-expanded={isFiltering}
          onClick={() => setFiltering(!isFiltering)}
        >
          <SlidersHorizontal size={16} /> {filters.length > 0 && filters.length}
        </Button>
      )}
      <SortMenu
        sorts={sorts}
        labels={SORT_LABELS}
        value={sort}
        onChange={(next) => change({ sort: next })}
      />
    </>
  );

  usePageTitle('Datasets');
  return (
    <Page pt={5}>
      <Flex alignItems="center" justifyContent="space-between" gap={3} flexWrap="wrap">
        <Box>
          <PageTitle>Datasets</PageTitle>
          <Text color="muted" mt={1}>
            Surveys and archives to download, and every platform’s record by season.
          </Text>
        </Box>
        <ContributorLink to={links.publishDataset()} label="Publish a Dataset" />
      </Flex>
      <SearchForm
        label="Search datasets"
        value={query.get('search') ?? ''}
        onSearch={(search) => change({ search: search || null })}
      />

      {page ? (
        <Grid
          gap={4}
          alignItems="start"
          gridTemplateColumns={isWide ? 'minmax(0, 1fr) 300px' : 'minmax(0, 1fr)'}
        >
          <Results
            page={page}
            onChange={change}
            controls={controls}
            panel={!isWide && isFiltering && chips}
            isStale={call.isPlaceholderData}
            advice={
              text || filters.length > 0
                ? 'Check the spelling, or try fewer words or filters.'
                : 'Nothing has been published yet.'
            }
          >
            {(dataset) => <DatasetResult key={dataset.id} dataset={dataset} />}
          </Results>
          {isWide && <Box mt="52px">{chips}</Box>}
        </Grid>
      ) : (
        <Pending name="The datasets" call={call} />
      )}
    </Page>
  );
}
