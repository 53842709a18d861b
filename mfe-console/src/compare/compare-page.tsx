import { platformMarkersQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import { links, withQuery } from '@tern/shared/domain';
import { Breadcrumb, Page, PageTitle } from '@tern/shared/page';
import { RouterLink, usePageTitle, useQuery, useSearchParams } from '@tern/shared/runtime';
import { Button, EmptyState, Stack, Text } from '@tern/shared/ui';
import { Columns3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Pending } from '../page/pending';
import { ComparisonView } from './comparison-view';
import { FEWEST_COMPARED, datasetIdsOf, readSelection, type Selection } from './selection';

const TITLE = 'Compare Platforms';

function TooFew({ platforms, problems }: Selection<PlatformMarker>): ReactElement {
  const compare = datasetIdsOf(platforms).join(',') || null;

  return (
    <EmptyState
      layerStyle="card"
      icon={<Columns3 />}
      title="Choose 2 or 3 platforms to compare"
      py={16}
    >
      <Text color="muted" overflowWrap="anywhere">
        {problems.join(' ')} {platforms[0] && `So far there is only ${platforms[0].platform_name}.`}
      </Text>
      <Button asChild variant="primary">
        <RouterLink to={withQuery(links.console(), { compare })}>Choose platforms</RouterLink>
      </Button>
    </EmptyState>
  );
}

export function ComparePage(): ReactElement {
  const [query] = useSearchParams();
  const markers = useQuery(platformMarkersQuery());
  const fleet = markers.data ?? [];
  const selection = readSelection(query.get('ids'), fleet);
  const isEnough = selection.platforms.length >= FEWEST_COMPARED;

  usePageTitle(TITLE);
  return (
    <Page>
      <Stack gap={2}>
        <Breadcrumb
          parents={[{ label: 'Observing Platforms', to: links.console() }]}
          current="Compare"
        />
        <PageTitle>{TITLE}</PageTitle>
      </Stack>

      {!markers.data && <Pending name="The platforms" call={markers} />}
      {markers.data &&
        (isEnough ? <ComparisonView fleet={fleet} {...selection} /> : <TooFew {...selection} />)}
    </Page>
  );
}
