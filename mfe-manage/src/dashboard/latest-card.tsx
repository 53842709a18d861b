import { FLAG, formatDepth, links, type HealthDays } from '@tern/shared/domain';
import { BearingLabel, ReadingAge, type ReadingsResult } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { valueText } from '@tern/shared/scene';
import {
  Box,
  EmptyState,
  ErrorState,
  Flex,
  Link,
  Loading,
  Span,
  Text,
  chakra,
} from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card } from '../console/card';
import { CardTable, fromWidth } from '../console/card-table';
import { FlagLabel } from '../console/flag-label';
import { FlagStrip } from './flag-strip';
import type { SensorRow } from './sensors';

const STRIP_HEADINGS = {
  1: 'Flags, hour by hour',
  7: 'Flags, every 6 hours',
  30: 'Flags, day by day',
};

/** Units have a column of their own, so that the numbers line up. */
const UNIT_WIDTH = '88px';

const ROOMY_PX = 780;
const STRIP = fromWidth(640);
/** Depth and age have their own columns, or else stand under the name and the value. */
const OWN_COLUMN = fromWidth(ROOMY_PX);
const BENEATH = { [`@container (width >= ${ROOMY_PX}px)`]: { display: 'none' } };

export interface LatestCardProps {
  obsDatasetId: number;
  rows: SensorRow[] | undefined;
  readings: ReadingsResult;
  days: HealthDays;
}

function Value({ row: { reading, flag } }: { row: SensorRow }): ReactElement {
  if (flag === FLAG.missing) return <Box pr={{ md: UNIT_WIDTH }}>–</Box>;

  const { sense } = reading.configuration;
  const isDegrees = reading.unit.symbol === '°';

  return (
    <Flex justifyContent="flex-end" alignItems="center" flexWrap={{ base: 'wrap', md: 'nowrap' }}>
      <Span textStyle="readingSmall">
        {valueText(reading)}
        {isDegrees && '°'}
      </Span>{' '}
      <Flex w={{ md: UNIT_WIDTH }} pl={1} pt={0.5} textStyle="fine" color="muted">
        {sense ? (
          <BearingLabel degrees={reading.value} sense={sense} />
        ) : (
          !isDegrees && reading.unit.symbol
        )}
      </Flex>
    </Flex>
  );
}

function Row({ obsDatasetId, row }: { obsDatasetId: number; row: SensorRow }): ReactElement {
  const { reading, flag, cause, history } = row;
  const depth = formatDepth(reading.depthMeters, usePreferences().system);
  const age = <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />;

  return (
    <tr>
      <th scope="row">
        <Link
          to={links.manageParameter(obsDatasetId, reading.parameter.parameter_id)}
          variant="plain"
          fontWeight={600}
          _hover={{ textDecoration: 'underline' }}
        >
          {reading.name}
        </Link>
        <Text css={BENEATH} textStyle="caption" color="muted" fontWeight={500}>
          {depth}
        </Text>
        {reading.parameter.hide_in_ui && (
          <Text textStyle="fine" color="muted" fontWeight={500}>
            Hidden from the public
          </Text>
        )}
      </th>
      <chakra.td css={OWN_COLUMN} color="muted" whiteSpace="nowrap">
        {depth}
      </chakra.td>
      <td data-number>
        <Value row={row} />
        <Text css={BENEATH} pr={{ md: UNIT_WIDTH }}>
          {age}
        </Text>
      </td>
      <chakra.td css={OWN_COLUMN}>{age}</chakra.td>
      <td>
        <Box display="flex" alignItems="center" columnGap={1.5} flexWrap="wrap">
          <Span display="flex" fontWeight={flag === FLAG.fail || flag === FLAG.suspect ? 700 : 500}>
            <FlagLabel flag={flag} />
          </Span>{' '}
          <Span textStyle="caption" color="muted">
            {cause}
          </Span>
        </Box>
      </td>
      <chakra.td css={STRIP}>{history && <FlagStrip flags={history} />}</chakra.td>
    </tr>
  );
}

function Body({ obsDatasetId, rows, readings, days }: LatestCardProps): ReactElement {
  const { error, retry } = readings;

  if (error) {
    return <ErrorState title="The readings could not be loaded" error={error} onRetry={retry} />;
  }
  if (!rows) return <Loading />;
  if (rows.length === 0) {
    return (
      <EmptyState title="No recent observations">
        <Text color="muted">
          Connect a logger or upload a file on the{' '}
          <Link to={links.manage(obsDatasetId, 'data')}>Data tab</Link>.
        </Text>
      </EmptyState>
    );
  }

  return (
    <CardTable label="Latest Observations">
      <thead>
        <tr>
          <th>Parameter</th>
          <chakra.th css={OWN_COLUMN}>Depth</chakra.th>
          <chakra.th data-number pr={{ md: UNIT_WIDTH }}>
            Value
          </chakra.th>
          <chakra.th css={OWN_COLUMN}>Updated</chakra.th>
          <chakra.th pr={4} whiteSpace="nowrap">
            Quality flag
          </chakra.th>
          <chakra.th css={STRIP} w="200px">
            {STRIP_HEADINGS[days]}
          </chakra.th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.reading.parameter.parameter_id} obsDatasetId={obsDatasetId} row={row} />
        ))}
      </tbody>
    </CardTable>
  );
}

export function LatestCard(props: LatestCardProps): ReactElement {
  return (
    <Card
      title="Latest Observations"
      flex={1}
      aside={
        <Link to={links.manage(props.obsDatasetId, 'parameters')} textStyle="label">
          All parameters
        </Link>
      }
    >
      <Body {...props} />
    </Card>
  );
}
