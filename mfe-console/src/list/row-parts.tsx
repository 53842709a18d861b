import { favoritesQuery } from '@tern/shared/api';
import type { ObservationSeries } from '@tern/shared/contract';
import {
  FLAG,
  formatMoment,
  formatMomentAge,
  isOld,
  links,
  momentIn,
  waterName,
} from '@tern/shared/domain';
import {
  BearingLabel,
  FlagBadge,
  NicknameEditor,
  ReadingAge,
  ReadingValue,
  Sparkline,
  TemperatureSwatch,
  pickSeries,
} from '@tern/shared/platform';
import { useClock, usePreferences, useQuery } from '@tern/shared/runtime';
import { isMeasuredTogether } from '@tern/shared/scene';
import { Box, Flex, Link, Span, Text, VisuallyHidden } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Column, Row } from './rows';
import type { Comparison } from './use-comparison';

export interface RowsProps {
  rows: readonly Row[];
  comparison: Comparison;
}

const ONLY_WIDE = { '@media (width < 1400px)': { display: 'none' } };
const UNDERLINE = { textDecoration: 'underline' };

function Name({ row: { marker } }: { row: Row }): ReactElement {
  return (
    <Box minW={0} lineHeight={1.2} css={{ '& > *': { overflowWrap: 'anywhere' } }}>
      <Link
        to={links.platform(marker.obs_dataset_id)}
        variant="plain"
        fontWeight={700}
        fontSize="15px"
        _hover={UNDERLINE}
      >
        {marker.nickname ?? marker.platform_name}
      </Link>
      <Text textStyle="lake" color="muted" fontSize="14px" mt={0.5}>
        {marker.nickname && `${marker.platform_name} · `}
        {waterName(marker.body_of_water)}
      </Text>
    </Box>
  );
}

function RenamableName({ row }: { row: Row }): ReactElement {
  const { obs_dataset_id: id, platform_name: name } = row.marker;
  const favorites = useQuery({ ...favoritesQuery(), refetchOnMount: false });
  const favorite = favorites.data?.find(({ obs_dataset_id }) => obs_dataset_id === id);
  if (!favorite) return <Name row={row} />;

  return (
    <NicknameEditor favorite={favorite} platformName={name}>
      <Name row={row} />
    </NicknameEditor>
  );
}

export function PlatformName({ row }: { row: Row }): ReactElement {
  return row.isRenamable ? <RenamableName row={row} /> : <Name row={row} />;
}

export function Updated({ row: { marker } }: { row: Row }): ReactElement {
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const timestamp = marker.last_updated;

  if (timestamp === null)
    return (
      <Span color="muted">{marker.platform_event === 'testing' ? 'In testing' : 'Never'}</Span>
    );

  const moment = momentIn(marker, timestamp);
  return (
    <Span
      title={formatMoment(moment, timeZone)}
      whiteSpace="nowrap"
      {...(isOld(timestamp, null, nowSeconds) ? { fontWeight: 700 } : { color: 'muted' })}
    >
      {formatMomentAge(moment, nowSeconds)}
    </Span>
  );
}

export function Silence({
  message,
  pastReadings,
  testReadings,
}: NonNullable<Row['silence']>): ReactElement {
  return (
    <Text color="muted" textStyle="small">
      {message}.{' '}
      {testReadings && (
        <>
          <Link to={testReadings} whiteSpace="nowrap">
            See test readings
          </Link>{' '}
        </>
      )}
      {pastReadings && (
        <Link to={pastReadings} whiteSpace="nowrap">
          See past readings
        </Link>
      )}
    </Text>
  );
}

export interface HeadlineProps {
  row: Row;
  column: Column;
  /** Without it, no sparkline is drawn. */
  lastDay?: readonly ObservationSeries[];
}

/** One reading, which leads to its chart. Its age shows when the row's does not speak for it. */
export function Headline({ row, column, lastDay }: HeadlineProps): ReactElement {
  const { nowSeconds } = useClock();
  const cell = row.cells[column.key];

  if (!cell) {
    return (
      <Span color="muted">
        <span aria-hidden>–</span>
        <VisuallyHidden>No recent observations</VisuallyHidden>
      </Span>
    );
  }

  const { timestamp, intervalSeconds } = cell;
  const showsAge =
    isOld(timestamp, intervalSeconds, nowSeconds) ||
    !isMeasuredTogether(timestamp, row.marker.last_updated ?? timestamp);

  return (
    <Link
      to={links.parameter(row.marker.obs_dataset_id, cell.parameterId)}
      variant="plain"
      display="block"
      borderRadius="4px"
      _hover={{ color: 'primary' }}
    >
      <Flex
        alignItems="center"
        columnGap={2}
        flexWrap={cell.bearing && !lastDay ? 'wrap' : 'nowrap'}
      >
        {column.key === 'water' && <TemperatureSwatch kelvin={cell.value} />}
        <Span minW={lastDay && (column.key === 'wave' ? '48px' : '60px')}>
          <ReadingValue value={cell.value} unit={cell.unit} textStyle="readingSmall" />
        </Span>
        {cell.bearing && <BearingLabel {...cell.bearing} />}
        {lastDay && column.hasSparkline && (
          <Span css={ONLY_WIDE}>
            <Sparkline series={pickSeries(lastDay, cell.parameterId)} width={60} />
          </Span>
        )}
      </Flex>

      {(showsAge || cell.flag === FLAG.suspect) && (
        <Flex columnGap={2} flexWrap="wrap" textStyle="fine" lineHeight={1.2}>
          <FlagBadge flag={cell.flag} />
          {showsAge && (
            <ReadingAge
              moment={momentIn(row.marker, timestamp)}
              intervalSeconds={intervalSeconds}
            />
          )}
        </Flex>
      )}
    </Link>
  );
}
