import type { PlatformHealth } from '@tern/shared/contract';
import { MINUTE_SECONDS, formatAge, formatDuration, zoneName } from '@tern/shared/domain';
import { useClock, usePreferences, type UseQueryResult } from '@tern/shared/runtime';
import { ErrorState, Grid, Loading, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card } from '../console/card';
import { Timeline } from './timeline';

/** A figure's numbers, but for a total, or all of one that has none. */
const LARGE_PART = /(^\D+$|[\d,]+(?<!of [\d,]+))/;

export interface ConnectionCardProps {
  call: UseQueryResult<PlatformHealth>;
  /** It may lie before the range. */
  lastReport: number | null | undefined;
}

function formatSpan(seconds: number): string {
  return seconds < MINUTE_SECONDS ? `${seconds} s` : formatDuration(seconds);
}

function Figures({
  health,
  lastReport,
}: {
  health: PlatformHealth;
  lastReport: ConnectionCardProps['lastReport'];
}): ReactElement {
  const { report_count: count, expected_count: expected, interval_seconds: interval } = health;
  const { nowSeconds } = useClock();
  const longest = Math.max(0, ...health.gaps.map(([from, to]) => to - from));
  const last = health.last_report ?? lastReport;
  const figures = {
    'reports received': [count, expected]
      .flatMap((number) => number?.toLocaleString('en-US') ?? [])
      .join(' of '),
    'usual interval': interval ? formatSpan(interval) : '–',
    'longest gap': count === 0 ? '–' : longest ? formatSpan(longest) : 'None',
    'last report': last ? formatAge(last, nowSeconds) : '–',
  };

  return (
    <Grid
      as="dl"
      gridTemplateColumns={{ base: '1fr 1fr', md: 'repeat(4, auto)' }}
      w={{ base: 'full', md: 'auto' }}
      columnGap={8}
      rowGap={2}
    >
      {Object.entries(figures).map(([name, value]) => (
        <Stack key={name} flexDirection="column-reverse">
          <chakra.dt textStyle="caption" color="muted">
            {name}
          </chakra.dt>
          <chakra.dd textStyle="caption" color="muted" whiteSpace="nowrap">
            {value.split(LARGE_PART).map((part, index) => (
              <chakra.span
                key={index}
                {...(index % 2 === 1 && { textStyle: 'reading', color: 'ink' })}
              >
                {part}
              </chakra.span>
            ))}
          </chakra.dd>
        </Stack>
      ))}
    </Grid>
  );
}

export function ConnectionCard({ call, lastReport }: ConnectionCardProps): ReactElement {
  const { data: health, error } = call;
  const zone = zoneName(useClock().nowSeconds, usePreferences().timeZone);
  const isThinned = health && health.ticks.length < health.report_count;

  return (
    <Card
      title="Connection"
      hint={`${isThinned ? 'Ticks show when reports came' : 'One tick for each report received'} (${zone})`}
      aside={health && <Figures health={health} lastReport={lastReport} />}
    >
      {health && <Timeline health={health} />}
      {!health && !error && <Loading h="72px" p={0} />}
      {!health && error && (
        <ErrorState
          py={2}
          title="The reports could not be loaded"
          error={error}
          onRetry={() => void call.refetch()}
        />
      )}
    </Card>
  );
}
