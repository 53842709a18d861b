import { parameterGroupsQuery, parameterMessagesQuery } from '@tern/shared/api';
import { ChartDownloadButton, type ShownChart } from '@tern/shared/chart';
import { links } from '@tern/shared/domain';
import { Breadcrumb, Page, PageTitle } from '@tern/shared/page';
import { CreateAlertButton, canAlertOn } from '@tern/shared/platform';
import { useIsMobile, usePageTitle, useQuery } from '@tern/shared/runtime';
import { Box, Flex, Grid, Segmented, Stack } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { PlatformNotices } from '../platform/notices';
import { ParameterMessages } from '../platform/parameter-messages';
import { ChartShareButton } from '../share/share-button';
import { ChartCard, type ChartCardProps } from './chart-card';
import { idOf } from './choice';
import { DiscoverMore } from './discover-more';
import { LatestValue } from './latest-value';
import { MarkedReadings } from './marked-readings';
import type { ParameterProps } from './use-chart-choice';

const VIEWS = [
  { value: 'chart', label: 'Chart' },
  { value: 'more', label: 'Discover More' },
] as const;

const TITLE_ON_ITS_OWN_LINE = {
  display: 'contents',
  '& > h1': { w: 'full' },
  '& > h1 + *': { flex: '1 1 0', minW: 0 },
};

function OneAtATime(props: ChartCardProps): ReactElement {
  const [view, setView] = useState<'chart' | 'more'>('chart');

  return (
    <>
      <Segmented label="View" options={VIEWS} value={view} onChange={setView} />
      {view === 'chart' ? <ChartCard {...props} /> : <DiscoverMore {...props} />}
    </>
  );
}

function SideBySide(props: ChartCardProps): ReactElement {
  return (
    <Grid gap={4} gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 290px' }}>
      <ChartCard {...props} />
      {/* The chart sets the row's height, and the list scrolls within it. */}
      <Box h={{ lg: 0 }} minH={{ lg: 'full' }}>
        <DiscoverMore {...props} />
      </Box>
    </Grid>
  );
}

export function ParameterView(props: ParameterProps): ReactElement {
  const { platform, reading } = props;
  const isMobile = useIsMobile();
  const [chart, setChart] = useState<ShownChart>();
  // Their chips push the other parameters down, and the notes the chart.
  const groups = useQuery(parameterGroupsQuery());
  const notes = useQuery(parameterMessagesQuery(idOf(reading)));
  const cardProps = { ...props, chart, onShown: setChart };
  const platformPath = links.platform(platform.obs_dataset_id, {
    collectionStatus: platform.collectionStatus,
  });

  usePageTitle(`${reading.name} · ${platform.platform_name}`);
  return (
    <Page data-drawn={groups.isPending || notes.isPending ? undefined : 'readings'}>
      <Stack gap={2}>
        <Breadcrumb
          parents={[{ label: platform.platform_name, to: platformPath }]}
          current={reading.name}
        />
        <Flex alignItems="center" gap="4px 8px" flexWrap={{ lgDown: 'wrap' }}>
          <Flex
            flex={1}
            minW={0}
            alignItems="baseline"
            columnGap={7}
            rowGap={1}
            flexWrap="wrap"
            lgDown={TITLE_ON_ITS_OWN_LINE}
          >
            <PageTitle>{reading.name}</PageTitle>
            <LatestValue reading={reading} type={platform.platform_type} />
          </Flex>
          {canAlertOn(reading) && (
            <CreateAlertButton
              obsDatasetId={platform.obs_dataset_id}
              parameterId={idOf(reading)}
              shape={isMobile ? 'icon' : 'text'}
            />
          )}
          <ChartShareButton platform={platform} chart={chart} />
          <ChartDownloadButton chart={chart} />
        </Flex>
      </Stack>

      <PlatformNotices platform={platform} />
      <ParameterMessages parameterId={idOf(reading)} />
      <MarkedReadings {...props} />

      {/* The key brings a phone back to the chart when another parameter is picked. */}
      {isMobile ? <OneAtATime key={idOf(reading)} {...cardProps} /> : <SideBySide {...cardProps} />}
    </Page>
  );
}
