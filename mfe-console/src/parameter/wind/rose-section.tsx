import { windRoseQuery } from '@tern/shared/api';
import { exactDates, type PeriodState, type ShownAside } from '@tern/shared/chart';
import type { WindRose } from '@tern/shared/contract';
import { COMPASS_POINTS, type Unit } from '@tern/shared/domain';
import { keepPreviousData, useQuery } from '@tern/shared/runtime';
import {
  Box,
  ErrorState,
  Flex,
  Loading,
  Span,
  Text,
  VisuallyHidden,
  chakra,
} from '@tern/shared/ui';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import { idOf } from '../choice';
import type { WindPair } from './pair';
import { Rose } from './rose';
import { BINS, binLabel, binShare, percentText, sum } from './shares';

const KEPT_MS = 120_000;

function SpeedKey({ shares, unit }: { shares: number[][]; unit: Unit }): ReactElement {
  return (
    <chakra.table
      aria-label="Share of each speed"
      textStyle="caption"
      fontVariantNumeric="tabular-nums"
      css={{ '& th, & td': { px: 2, py: 0.5, textAlign: 'left' } }}
    >
      <tbody>
        {BINS.map((bin) => (
          <tr key={bin.from}>
            <chakra.th scope="row" fontWeight={600}>
              <Span
                display="inline-block"
                boxSize={3}
                mr={2}
                mb="-1px"
                borderRadius="3px"
                style={{ background: bin.color }}
              />
              {binLabel(bin, unit)}
            </chakra.th>
            {unit.scale !== 1 && <chakra.td color="muted">{binLabel(bin)}</chakra.td>}
            <td style={{ textAlign: 'right' }}>{binShare(shares, bin)}</td>
          </tr>
        ))}
      </tbody>
    </chakra.table>
  );
}

export interface RoseSectionProps extends WindPair {
  obsDatasetId: number;
  state: PeriodState;
  /** Gets what is drawn, or undefined while nothing is. */
  onShown: (rose: ShownAside | undefined) => void;
}

export function RoseSection({
  obsDatasetId,
  state,
  speed,
  direction,
  onShown,
}: RoseSectionProps): ReactElement | null {
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...windRoseQuery({
      obsDatasetId,
      speedId: idOf(speed),
      directionId: idOf(direction),
      collectionStatus: state.collectionStatus,
      ...exactDates(state.period, state.time),
    }),
    placeholderData: keepPreviousData,
    gcTime: KEPT_MS,
  });

  if (!data && error) {
    return (
      <ErrorState
        title="The wind rose could not be loaded"
        error={error}
        onRetry={() => void refetch()}
      />
    );
  }
  if (!data) return <Loading h="250px" />;

  if (sum(data.counts.flat()) === 0) return null;

  return (
    <Counted
      data={data}
      speed={speed}
      direction={direction}
      isCurrent={!isPlaceholderData}
      onShown={onShown}
    />
  );
}

interface CountedProps extends WindPair, Pick<RoseSectionProps, 'onShown'> {
  data: WindRose;
  /** False while it is still that of the last period. */
  isCurrent: boolean;
}

function Counted({ data, speed, direction, isCurrent, onShown }: CountedProps): ReactElement {
  const drawing = useRef<SVGGElement>(null);
  const total = sum(data.counts.flat()) + data.calm;
  const shares = data.counts.map((speeds) => speeds.map((count) => count / total));
  const totals = shares.map(sum);
  const most = Math.max(...totals);
  const verdict = `Most often from ${COMPASS_POINTS[totals.indexOf(most)]} (${percentText(most)})`;

  const show = useEffectEvent((markup: string | undefined) =>
    onShown(
      markup === undefined
        ? undefined
        : {
            parameterIds: [idOf(speed), idOf(direction)],
            title: 'Wind rose',
            note: verdict,
            markup,
            key: BINS.map((bin) => ({
              color: bin.color,
              label: `${binLabel(bin, speed.unit)}: ${binShare(shares, bin)}`,
            })),
          },
    ),
  );

  useEffect(() => {
    show(isCurrent ? drawing.current?.outerHTML : undefined);
    return () => show(undefined);
  }, [data, isCurrent, speed.unit.id]);

  return (
    <Flex
      as="section"
      aria-label="Wind rose"
      alignItems="center"
      justifyContent="center"
      gap="8px 24px"
      flexWrap="wrap"
      borderTop="divider"
      mt={-1.5}
      pt={2}
      pb={{ base: 2, md: 0 }}
    >
      <Box flex="1 1 200px" alignSelf="flex-start" pt={1}>
        <chakra.h2 textStyle="cardTitle">Wind rose</chakra.h2>
        <Text textStyle="readingSmall" mt={2}>
          {verdict}
        </Text>
        <Text textStyle="caption" color="muted" mt={1.5}>
          Petals point to where the wind came from, and grow with how often. From{' '}
          {total.toLocaleString('en-US')} readings of {speed.name.toLowerCase()}
          {data.calm > 0 && `, of which ${percentText(data.calm / total)} were calm`}.
        </Text>
        <VisuallyHidden>
          {totals
            .map((share, sector) => `From ${COMPASS_POINTS[sector]} ${percentText(share)}.`)
            .join(' ')}
        </VisuallyHidden>
      </Box>
      <Rose ref={drawing} shares={shares} />
      <SpeedKey shares={shares} unit={speed.unit} />
    </Flex>
  );
}
