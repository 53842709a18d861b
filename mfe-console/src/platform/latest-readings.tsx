import {
  CategoryChips,
  NoRecentData,
  ReadingList,
  inCategory,
  useReadings,
} from '@tern/shared/platform';
import { Box, ErrorState, Flex, Loading, Stack, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import type { Platform } from './identity';
import { PastReadings } from './past-readings';

export function LatestReadings({ platform }: { platform: Platform }): ReactElement {
  const { all, current, error, retry } = useReadings(platform);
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

  const chosen = inCategory(all, category);
  const shown = chosen.filter((reading) => current.includes(reading));

  return (
    <Stack as="section" aria-label="Latest Observations" gap={3} minW={0}>
      <Flex
        alignItems="center"
        justifyContent="space-between"
        columnGap={4}
        rowGap={2}
        flexWrap="wrap"
      >
        <chakra.h2 textStyle="section">Latest Observations</chakra.h2>
        <CategoryChips readings={all} value={category} onChange={setCategory} />
      </Flex>

      {current.length === 0 && (
        <Box layerStyle="card">
          <NoRecentData platform={platform} readings={all} />
        </Box>
      )}
      {shown.length > 0 && <ReadingList platform={platform} readings={shown} tileWidthPx={200} />}
      <PastReadings
        obsDatasetId={platform.obs_dataset_id}
        readings={chosen.filter((reading) => !shown.includes(reading))}
      />
    </Stack>
  );
}
