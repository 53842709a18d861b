import { obsDatasetSummaryQuery } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import {
  CategoryChips,
  FavoriteButton,
  NoRecentData,
  ReadingList,
  StatusBadge,
  inCategory,
  type ReadingsResult,
} from '@tern/shared/platform';
import { RouterLink, useIsMobile, useQuery, useSwitch } from '@tern/shared/runtime';
import { Box, Button, ErrorState, Flex, Link, Loading, Notice, Span, Stack } from '@tern/shared/ui';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Pin } from '../markers/pins';

export interface FullBodyProps {
  pin: Pin;
  readings: ReadingsResult;
  /** More buttons for the action bar. */
  actions: ReactNode;
}

function Readings({
  pin,
  readings,
  category,
}: Omit<FullBodyProps, 'actions'> & { category: string | null }): ReactElement {
  const { all, current, error, retry } = readings;

  if (error)
    return <ErrorState title="The readings could not be loaded" error={error} onRetry={retry} />;
  if (!all || !current) return <Loading />;
  if (current.length === 0) return <NoRecentData platform={pin.platform} readings={all} />;
  return <ReadingList platform={pin.platform} readings={inCategory(current, category)} />;
}

export function FullBody({ pin, readings, actions }: FullBodyProps): ReactElement {
  const { obs_dataset_id, platform_type } = pin.platform;
  const [category, setCategory] = useState<string | null>(null);
  const summary = useQuery(obsDatasetSummaryQuery(obs_dataset_id)).data?.[0];
  const hasPage = platform_type !== 'esp_site';

  // A phone's bar is narrow, and has the star in the title only.
  const isMobile = useIsMobile();
  const hasStar = useSwitch('favorites') && !isMobile;

  return (
    <>
      <Stack gap={3} pb={3} borderBottom="divider">
        <Flex columnGap={4} rowGap={2} flexWrap="wrap" px={4} textStyle="label">
          <StatusBadge status={pin.status} />
          {summary && (
            <Link to={links.group(summary.organization_id)} overflowWrap="anywhere">
              {summary.organization_name}
            </Link>
          )}
          {pin.favorite?.nickname && (
            <Span w="full" textStyle="caption" color="muted" overflowWrap="anywhere">
              Saved as “{pin.favorite.nickname}”
            </Span>
          )}
        </Flex>
        <CategoryChips
          readings={readings.current ?? []}
          value={category}
          onChange={setCategory}
          px={4}
          mdDown={{ flexWrap: 'nowrap', overflowX: 'auto', py: 1, my: -1, scrollbarWidth: 'none' }}
        />
      </Stack>

      <Box
        key={obs_dataset_id}
        flex={1}
        minH={0}
        px={4}
        py={3}
        bg="paper"
        overflowY="auto"
        overscrollBehavior="contain"
      >
        {summary?.obs_dataset_message && (
          <Notice mb={3}>{summary.obs_dataset_message.message}</Notice>
        )}
        <Readings pin={pin} readings={readings} category={category} />
      </Box>

      {(hasPage || hasStar || actions) && (
        <Flex alignItems="center" gap={2} px={4} py={3} borderTop="divider">
          {hasPage && (
            <Button asChild variant="primary" h="touch" px={6} fontSize="15px">
              <RouterLink to={links.platform(obs_dataset_id)}>
                Dive Deeper <ArrowRight size={16} />
              </RouterLink>
            </Button>
          )}
          {hasStar && <FavoriteButton obsDatasetId={obs_dataset_id} words="hover" />}
          <Flex ml="auto" mr={-2}>
            {actions}
          </Flex>
        </Flex>
      )}
    </>
  );
}
