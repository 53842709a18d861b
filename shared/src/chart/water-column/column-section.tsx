import { depthGridQuery } from '@tern/shared/api';
import type { DepthGrid } from '@tern/shared/contract';
import { keepPreviousData, useQuery } from '@tern/shared/runtime';
import { Box, ErrorState, Flex, Loading, Text, chakra } from '@tern/shared/ui';
import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import type { Pointing } from '../cursor';
import { MARGINS } from '../figure/panels';
import type { ShownColumn } from '../image/shown-chart';
import { requestDates, type TimeWindow } from '../period/period';
import type { PeriodView } from '../period/use-period';
import { useWidth } from '../use-width';
import { isNarrow } from './color-scale';
import { HeatMap } from './heat-map';
import type { ColumnSource, Margins } from './source';

const HEIGHT_PX = 196;
const KEPT_MS = 300_000;
const NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

export interface ColumnSectionProps extends Pointing {
  source: ColumnSource;
  state: PeriodView;
  window: TimeWindow;
  margins: Margins;
  /** Stands at the far end of the heading. */
  aside?: ReactNode;
  /** Gets what is drawn, or undefined while nothing is. */
  onShown?: (column: ShownColumn | undefined) => void;
}

/** "Through the water column": one quantity by depth and time. */
export function ColumnSection(props: ColumnSectionProps): ReactElement {
  const { source, state, window, margins, aside, onShown, ...pointing } = props;
  const { period, time, collectionStatus } = state;
  const [reading] = source.sensors;
  const parameterIds = source.sensors.map(({ parameter }) => parameter.parameter_id);
  const [measure, width] = useWidth();
  const {
    data: grid,
    error,
    refetch,
    isPlaceholderData,
  } = useQuery({
    ...depthGridQuery({
      obsDatasetId: source.obsDatasetId,
      parameterIds: parameterIds.join(),
      collectionStatus,
      ...requestDates(period, time),
    }),
    placeholderData: keepPreviousData,
    gcTime: KEPT_MS,
  });

  const count = grid?.depths.length ?? source.sensors.length;
  const blend = source.sensors.some(({ parameter }) => parameter.profiling)
    ? 'Blended between readings at changing depths'
    : `Blended between ${NUMBERS[count] ?? count} sensors`;
  const isStretched =
    grid && count > 1 && reading?.configuration.canonical_unit_id === 'kelvin' && isNarrow(grid);
  const frame = { ...margins, width, height: HEIGHT_PX, top: 8, bottom: MARGINS.bottom };

  const canBlend = grid !== undefined && count > 1 && grid.timestamps.length > 1;
  const current = canBlend && !isPlaceholderData ? grid : undefined;
  const show = useEffectEvent((shown: DepthGrid | undefined) =>
    onShown?.(shown && reading && { parameterIds, grid: shown, reading }),
  );

  useEffect(() => {
    show(current);
    return () => show(undefined);
  }, [current, reading?.unit.id]);

  const content = (): ReactNode => {
    if (!grid && error) {
      return (
        <ErrorState
          title="The water column could not be loaded"
          error={error}
          onRetry={() => void refetch()}
        />
      );
    }
    if (!grid || !reading || width === 0) return <Loading h={`${HEIGHT_PX}px`} />;
    if (!canBlend) {
      return (
        <Text color="muted" textStyle="small" py={8} textAlign="center">
          Too few depths or readings in this period to blend.
        </Text>
      );
    }

    return (
      <HeatMap
        grid={grid}
        reading={reading}
        window={window}
        time={time}
        frame={frame}
        {...pointing}
      />
    );
  };

  return (
    <Box
      as="section"
      ref={measure}
      aria-label="Through the water column"
      aria-busy={isPlaceholderData}
    >
      <Flex alignItems="baseline" columnGap={3} flexWrap="wrap" mb={1.5}>
        <chakra.h2 textStyle="cardTitle">Through the water column</chakra.h2>
        <Text textStyle="caption" color="muted" flex="1 1 auto">
          {count > 1 && blend}
          {isStretched && '. Colors are stretched over a narrow range.'}
        </Text>
        {aside}
      </Flex>
      {content()}
    </Box>
  );
}
