import { obsDatasetSummariesQuery } from '@tern/shared/api';
import type { ObsDatasetSummary } from '@tern/shared/contract';
import { formatMoment, links, momentIn } from '@tern/shared/domain';
import { usePageTitle, usePreferences, useQuery } from '@tern/shared/runtime';
import { Box, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Page, PageTitle } from '../page/page';
import { pageOf } from '../page/paging';
import { Pending } from '../page/pending';
import { Result, Results } from '../page/results';
import { SearchForm } from '../page/search-field';
import { useAddressState } from '../page/use-address-state';
import { identityLine, toPlatform } from '../platform/identity';
import { findDatasets } from './find-datasets';

const PAGE_SIZE = 10;

function Dataset({ dataset }: { dataset: ObsDatasetSummary }): ReactElement {
  const { timeZone } = usePreferences();
  const { last_updated: lastUpdated } = dataset;

  return (
    <Result
      to={links.platform(dataset.obs_dataset_id)}
      eyebrow={identityLine(toPlatform(dataset))}
      title={dataset.platform_name}
    >
      <Text textStyle="label">
        {dataset.organization_name} ·{' '}
        {lastUpdated === null
          ? 'No observations yet'
          : `Readings up to ${formatMoment(momentIn(dataset, lastUpdated), timeZone, 'date')}`}
      </Text>
      {dataset.summary && (
        <Text textStyle="small" color="muted" lineClamp={2} maxW="880px">
          {dataset.summary}
        </Text>
      )}
    </Result>
  );
}

export function DatasetsPage(): ReactElement {
  const [query, change] = useAddressState();
  const datasets = useQuery(obsDatasetSummariesQuery());
  const search = query.get('search') ?? '';

  usePageTitle('Datasets');
  return (
    <Page pt={5}>
      <Box>
        <PageTitle>Datasets</PageTitle>
        <Text color="muted" mt={1}>
          The record of every platform, whether or not it is in the water now.
        </Text>
      </Box>
      <SearchForm
        label="Search by name, owner or lake"
        value={search}
        onSearch={(text) => change({ search: text || null })}
      />

      {datasets.data ? (
        <Results
          page={pageOf(findDatasets(datasets.data, search), query.get('page'), PAGE_SIZE)}
          onChange={change}
          advice={
            search ? 'Check the spelling, or try fewer words.' : 'No platform has been added yet.'
          }
        >
          {(dataset) => <Dataset key={dataset.obs_dataset_id} dataset={dataset} />}
        </Results>
      ) : (
        <Pending name="The datasets" call={datasets} />
      )}
    </Page>
  );
}
