import { DEPTH_RAMP, depthHeading, isSampledSite, links } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { espHeading, groupByDepth, type Reading } from '@tern/shared/scene';
import { Box, Flex, Grid, Span, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { OrganismList } from './organism-list';
import { organismRows } from './organism-rows';
import { ReadingRow, ReadingTile, type ReadingTileProps } from './reading-tile';
import { pickSeries } from './series';
import { useLastDay } from './use-last-day';
import type { PlatformRef } from './use-readings';

export interface ReadingListProps {
  platform: PlatformRef;
  readings: readonly Reading[];
  /** All of the platform's, where `readings` are a selection. They name an ESP's depths. */
  allReadings?: readonly Reading[];
  /** Over the readings that have no depth, where that is only because it is not known. */
  topHeading?: string;
  /** The least width of a surface tile. */
  tileWidthPx?: number;
  /** Where a tile leads, in place of the usual page. */
  linkTo?: (reading: Reading) => string;
}

/** A station on the line that runs down beside the depths. */
function DepthStop({ heading, color }: { heading: string; color: string }): ReactElement {
  const [depth, word] = heading.split(' ');

  return (
    <Box position="relative" flexShrink={0} minW={word ? '72px' : '84px'} pl={5} pr={1} pt={2.5}>
      <Box
        position="absolute"
        left="4px"
        top={-1}
        bottom={-1}
        w="2px"
        style={{ background: color }}
      />
      <Box
        position="absolute"
        left={0}
        top={3.5}
        boxSize={2.5}
        borderRadius="full"
        style={{ background: color }}
      />
      <chakra.h3 textStyle="fine" lineHeight={1.2} color="muted" fontWeight={600}>
        <Span display="block" color="ink" fontSize={word ? '14px' : '12px'} fontWeight={700}>
          {depth}
        </Span>
        {word && ` ${word}`}
      </chakra.h3>
    </Box>
  );
}

interface SectionProps {
  /** Over the tiles. A section with none shows it only if it `isAlwaysHeaded`. */
  heading: string;
  isAlwaysHeaded?: boolean;
  remark: string | false;
  readings: readonly Reading[];
  tileWidthPx: number;
  tileProps: (reading: Reading) => ReadingTileProps;
  headingAt: (depthMeters: number) => string;
}

function Section(props: SectionProps): ReactElement {
  const { heading, isAlwaysHeaded, remark, readings, tileWidthPx, tileProps, headingAt } = props;
  const groups = groupByDepth(readings);
  const surface = groups.find(([depth]) => depth === 0)?.[1];
  const below = groups.filter(([depth]) => depth !== 0);
  // A lone tile over rows is as wide as they are.
  const least = surface?.length === 1 && below.length > 0 ? '280px, 100%' : `${tileWidthPx}px, 48%`;

  return (
    <Stack gap={2}>
      {(surface || isAlwaysHeaded) && (
        <Flex alignItems="center" gap={3}>
          <chakra.h3 textStyle="eyebrow">{heading}</chakra.h3>
          <Box flex={1} borderTop="divider" />
          {remark && (
            <Text textStyle="fine" color="muted">
              {remark}
            </Text>
          )}
        </Flex>
      )}

      {surface && (
        <Grid gap={2} mb={1} gridTemplateColumns={`repeat(auto-fill, minmax(min(${least}), 1fr))`}>
          {surface.map((reading) => (
            <ReadingTile key={reading.parameter.parameter_id} {...tileProps(reading)} />
          ))}
        </Grid>
      )}

      {below.map(([depth, atDepth], index) => (
        <Flex key={depth}>
          <DepthStop
            heading={headingAt(depth)}
            color={DEPTH_RAMP[2 + Math.floor((index * 3) / below.length)] ?? DEPTH_RAMP[4]}
          />
          <Grid
            flex={1}
            minW={0}
            gap={2}
            gridTemplateColumns="repeat(auto-fit, minmax(min(280px, 100%), 1fr))"
          >
            {atDepth.map((reading) => {
              const Tile = atDepth.some(({ note }) => note) ? ReadingTile : ReadingRow;

              return <Tile key={reading.parameter.parameter_id} {...tileProps(reading)} />;
            })}
          </Grid>
        </Flex>
      ))}
    </Stack>
  );
}

/** Pinned readings, then the rest. Each has tiles at the surface, and rows down the water column. */
export function ReadingList({
  platform,
  readings,
  allReadings = readings,
  topHeading,
  tileWidthPx = 160,
  linkTo,
}: ReadingListProps): ReactElement {
  const { system } = usePreferences();
  const { obs_dataset_id, platform_id, platform_type, collectionStatus } = platform;
  const lastDay = useLastDay([obs_dataset_id], undefined, collectionStatus);
  const pinned = readings.filter((reading) => reading.pinned);
  const samples = organismRows(readings.filter((reading) => !reading.pinned));
  const inRows = new Set(samples.flat().flatMap(({ lead, count }) => [lead, count]));
  const rest = readings.filter((reading) => !reading.pinned && !inRows.has(reading));
  const remark =
    !isSampledSite(platform_type) && lastDay.length > 0 && 'Lines show the last 24 hours';

  const tileProps = (reading: Reading): ReadingTileProps => ({
    reading,
    lastDay: pickSeries(lastDay, reading.parameter.parameter_id),
    to:
      linkTo?.(reading) ??
      (platform_type === 'sampling_location'
        ? links.samples(platform_id, obs_dataset_id)
        : links.parameter(obs_dataset_id, reading.parameter.parameter_id, { collectionStatus })),
  });
  const headingAt = (depth: number): string =>
    (platform_type === 'esp_site' ? espHeading(allReadings, depth) : undefined) ??
    depthHeading(depth, system);
  const common = { tileWidthPx, tileProps, headingAt };

  return (
    <Stack gap={4}>
      {pinned.length > 0 && (
        <Section heading="PINNED" isAlwaysHeaded remark={remark} readings={pinned} {...common} />
      )}
      {rest.length > 0 && (
        <Section
          heading={topHeading ?? headingAt(0)}
          remark={pinned.length === 0 && remark}
          readings={rest}
          {...common}
        />
      )}
      {samples.map((rows) => (
        <OrganismList
          key={rows[0]?.lead.parameter.parameter_id}
          rows={rows}
          linkTo={(reading) => tileProps(reading).to}
        />
      ))}
    </Stack>
  );
}
