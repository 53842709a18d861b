import { datasetQuery } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { Breadcrumb, Byline, Page, PageTitle, kindLine } from '@tern/shared/page';
import {
  ApiError,
  usePageTitle,
  useParams,
  useQuery,
  useSearchParams,
  useSessionStatus,
} from '@tern/shared/runtime';
import {
  EmptyState,
  Flex,
  Grid,
  Link,
  LinkTabs,
  Loading,
  Notice,
  Stack,
  Text,
} from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Pending } from '../page/pending';
import { AboutTab } from './about-tab';
import { DetailsCard } from './details-card';
import { EditLink } from './edit-link';
import { FileTable } from './file-table';

export function DatasetPage(): ReactElement {
  const { id = '' } = useParams();
  const [query] = useSearchParams();
  const session = useSessionStatus();
  const call = useQuery(datasetQuery(id));
  const { data: dataset, error } = call;
  const showsData = query.get('tab') === 'data';

  usePageTitle(dataset?.title ?? 'Dataset');

  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    // A member may yet turn out to see it.
    if (session === 'checking') return <Loading minH="50vh" />;

    return (
      <EmptyState minH="50vh" icon={<SearchX />} title="Dataset not found">
        <Text color="muted">
          It may have been deleted, or not be public.{' '}
          <Link to={links.datasets()}>Browse the datasets</Link>.
        </Text>
      </EmptyState>
    );
  }
  if (!dataset) return <Pending name="The dataset" call={call} />;

  const tabs = [
    { label: 'About', to: links.dataset(id), isCurrent: !showsData },
    { label: 'Data', to: '?tab=data', isCurrent: showsData, count: dataset.files.length },
  ];

  return (
    <Page>
      <Breadcrumb parents={[{ label: 'Datasets', to: links.datasets() }]} current={dataset.title} />
      <Flex alignItems="center" justifyContent="space-between" gap={3} flexWrap="wrap">
        <Stack gap={1.5} minW={0}>
          <Text textStyle="eyebrow" color="muted">
            {kindLine(dataset)}
          </Text>
          <PageTitle>{dataset.title}</PageTitle>
          <Byline dataset={dataset} />
        </Stack>
        <EditLink dataset={dataset} />
      </Flex>
      {!dataset.is_public && (
        <Notice>
          Only members of this group see this dataset until a site admin has verified the group.
        </Notice>
      )}

      <LinkTabs label="Dataset" tabs={tabs} />
      <Grid
        gap={4}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 300px' }}
      >
        {showsData ? <FileTable dataset={dataset} /> : <AboutTab dataset={dataset} />}
        <DetailsCard dataset={dataset} />
      </Grid>
    </Page>
  );
}
