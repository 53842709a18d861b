import { PERIOD_KEYS } from '@tern/shared/chart';
import { depthHeading, isShownAsCurrent, withQuery } from '@tern/shared/domain';
import {
  BearingLabel,
  CategoryChips,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  Sparkline,
  inCategory,
  pickSeries,
  useLastDay,
  type Series,
} from '@tern/shared/platform';
import { useClock, useLocation, usePreferences, useSearchParams } from '@tern/shared/runtime';
import { groupByDepth, type Reading } from '@tern/shared/scene';
import { Box, Flex, Link, Stack, Text, chakra } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { idOf } from './choice';
import type { ParameterProps } from './use-chart-choice';

const KEPT_KEYS = [...PERIOD_KEYS, 'collectionStatus'];

interface EntryProps {
  reading: Reading;
  isCurrent: boolean;
  lastDay: Series;
  to: string;
}

function Entry({ reading, isCurrent, lastDay, to }: EntryProps): ReactElement {
  return (
    <Link
      to={to}
      variant="plain"
      display="flex"
      alignItems="center"
      gap={1.5}
      py={3}
      borderTop="divider"
      outlineOffset="-2px"
      _hover={{ color: 'primary' }}
    >
      <Box flex={1} minW={0}>
        <Text textStyle="caption" fontWeight={600}>
          {reading.name}
        </Text>
        {isCurrent ? (
          <Flex alignItems="center" columnGap={2} flexWrap="wrap">
            <ReadingValue
              value={reading.value}
              unit={reading.unit}
              qualifier={reading.qualifier}
              textStyle="reading"
            />
            {reading.bearing && <BearingLabel {...reading.bearing} />}
            <FlagBadge flag={reading.qartod} />
          </Flex>
        ) : (
          <Text textStyle="fine" color="muted">
            No recent observations
          </Text>
        )}
      </Box>

      {isCurrent && (
        <Stack alignItems="flex-end" textStyle="fine">
          <Sparkline series={lastDay} sense={reading.configuration.sense} width={70} />
          <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
        </Stack>
      )}
      <ChevronRight size={16} />
    </Link>
  );
}

/** The platform's other parameters. Each opens on the period that is being looked at. */
export function DiscoverMore({ platform, reading, readings }: ParameterProps): ReactElement {
  const [category, setCategory] = useState<string | null>(null);
  const [query] = useSearchParams();
  // A sampling location's parameters have a path of their own.
  const { pathname } = useLocation();
  const clock = useClock();
  const { system } = usePreferences();
  const lastDay = useLastDay([platform.obs_dataset_id], undefined, platform.collectionStatus);

  const others = readings.filter((other) => other !== reading);
  const kept = Object.fromEntries(KEPT_KEYS.map((key) => [key, query.get(key)]));

  return (
    <Stack
      as="section"
      aria-label="Discover More Parameters"
      layerStyle="card"
      gap={3}
      px={4}
      pt={4}
      maxH="full"
      minH={others.length > 0 ? 'full' : undefined}
      overflowY="auto"
    >
      <chakra.h2 textStyle="cardTitle">Discover More Parameters</chakra.h2>
      <CategoryChips readings={others} value={category} onChange={setCategory} flexShrink={0} />
      {others.length === 0 && (
        <Text color="muted" textStyle="small" pb={4}>
          This platform measures nothing else.
        </Text>
      )}

      {groupByDepth(inCategory(others, category)).map(([depth, atDepth]) => (
        <Box key={depth}>
          <chakra.h3 textStyle="eyebrow" color="muted" py={1.5}>
            {depthHeading(depth, system)}
          </chakra.h3>
          {atDepth.map((other) => (
            <Entry
              key={idOf(other)}
              reading={other}
              isCurrent={isShownAsCurrent(platform.platform_type, other.timestamp, clock)}
              lastDay={pickSeries(lastDay, idOf(other))}
              to={withQuery(pathname.replace(/\d+\/?$/, String(idOf(other))), kept)}
            />
          ))}
        </Box>
      ))}
    </Stack>
  );
}
