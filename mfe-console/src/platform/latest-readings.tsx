import { parameterGroupsQuery } from '@tern/shared/api';
import {
  CategoryChips,
  NoRecentData,
  ReadingList,
  inCategory,
  useReadings,
  type ReadingListProps,
} from '@tern/shared/platform';
import { useQuery } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Box, EmptyState, ErrorState, Flex, Loading, Stack, Text, chakra } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ReadingMessages } from './parameter-messages';
import { PastReadings } from './past-readings';

const ONE_ROW = {
  flexWrap: 'nowrap',
  overflowX: 'auto',
  scrollbarWidth: 'none',
  m: -1,
  p: 1,
} as const;

export interface LatestReadingsProps extends Pick<ReadingListProps, 'linkTo'> {
  platform: Platform;
  /** A parameter group that the page shows in another way. */
  withoutGroup?: string;
}

export function LatestReadings({
  platform,
  withoutGroup,
  linkTo,
}: LatestReadingsProps): ReactElement {
  const { all, current, error, retry } = useReadings(platform);
  // Their chips push the tiles down.
  const groups = useQuery(parameterGroupsQuery());
  const [category, setCategory] = useState<string | null>(null);

  if (error)
    return (
      <ErrorState
        layerStyle="card"
        title="The readings could not be loaded"
        error={error}
        onRetry={retry}
      />
    );
  if (!all || !current) return <Loading minH="50vh" />;

  const isOtherStatus = (platform.collectionStatus ?? 'active') !== 'active';
  const offered = all.filter(({ configuration }) => configuration.group_name !== withoutGroup);
  if (offered.length === 0 && all.length > 0) return <div />;

  const chosen = inCategory(offered, category);
  const shown = chosen.filter((reading) => current.includes(reading));

  return (
    <Stack
      as="section"
      aria-label="Latest Observations"
      data-drawn={groups.isPending ? undefined : 'readings'}
      gap={3}
      minW={0}
    >
      <Flex
        alignItems="center"
        justifyContent="space-between"
        columnGap={4}
        rowGap={2}
        flexWrap="wrap"
      >
        <chakra.h2 textStyle="section">Latest Observations</chakra.h2>
        <CategoryChips
          readings={offered}
          value={category}
          onChange={setCategory}
          mdDown={ONE_ROW}
        />
      </Flex>

      {(isOtherStatus ? all : current).length === 0 && (
        <Box layerStyle="card">
          {isOtherStatus ? (
            <EmptyState icon={<SearchX />} title="No data available">
              <Text color="muted" textStyle="small">
                There are no {platform.collectionStatus} readings for you to see.
              </Text>
            </EmptyState>
          ) : (
            <NoRecentData platform={platform} readings={all} />
          )}
        </Box>
      )}
      {shown.length > 0 && (
        <ReadingList
          platform={platform}
          readings={shown}
          allReadings={all}
          tileWidthPx={200}
          linkTo={linkTo}
        />
      )}
      <ReadingMessages platformId={platform.platform_id} readings={shown} />
      <PastReadings
        platform={platform}
        readings={chosen.filter((reading) => !shown.includes(reading))}
      />
    </Stack>
  );
}
