import { FLAG, HEADLINES, HEADLINE_MAX_DEPTH_METERS } from '@tern/shared/domain';
import {
  BearingLabel,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  type Reading,
} from '@tern/shared/platform';
import { Box, Flex, Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const COLUMNS = 3;

const SHORT_NAMES: Record<string, string> = {
  [HEADLINES.water]: 'Water',
  [HEADLINES.wind]: 'Wind',
  [HEADLINES.wave]: 'Waves',
  [HEADLINES.air]: 'Air',
};

/** The first readings of different things at the surface, pinned ones first, and none that failed. */
export function summaryOf(readings: readonly Reading[]): Reading[] {
  const headlines = Object.keys(SHORT_NAMES);
  const nameOf = (reading: Reading): string => reading.parameter.standard_name;
  const rank = (reading: Reading): number =>
    headlines.includes(nameOf(reading)) ? headlines.indexOf(nameOf(reading)) : headlines.length;

  return readings
    .filter(
      ({ qartod, depthMeters }) =>
        qartod !== FLAG.fail && (depthMeters ?? 0) <= HEADLINE_MAX_DEPTH_METERS,
    )
    .filter((reading) => !reading.configuration.sense)
    .filter(
      (reading, index, all) =>
        all.findIndex((other) => nameOf(other) === nameOf(reading)) === index,
    )
    .sort((a, b) => Number(b.pinned) - Number(a.pinned) || rank(a) - rank(b))
    .slice(0, COLUMNS);
}

/** What the collapsed sheet shows. */
export function SheetSummary({ readings }: { readings: readonly Reading[] }): ReactElement {
  return (
    <chakra.ul
      aria-label="Latest readings"
      display="grid"
      gridAutoFlow="column"
      gridTemplateRows="repeat(4, auto)"
      columnGap={2}
      px={4}
    >
      {readings.map((reading) => (
        <chakra.li
          key={reading.parameter.parameter_id}
          display="grid"
          gridRow="span 4"
          gridTemplateRows="subgrid"
          gridTemplateColumns="minmax(0, 1fr)"
          minW={0}
          _notFirst={{ pl: 2, borderLeft: 'divider' }}
        >
          <Flex
            alignItems="center"
            alignContent="start"
            columnGap={1}
            flexWrap="wrap"
            lineHeight={1.25}
          >
            <Span textStyle="label" truncate>
              {SHORT_NAMES[reading.parameter.standard_name] ?? reading.name}
            </Span>
            {reading.bearing && <BearingLabel {...reading.bearing} />}
          </Flex>
          <ReadingValue value={reading.value} unit={reading.unit} qualifier={reading.qualifier} />
          <Box textStyle="fine">
            <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
          </Box>
          <Flex>
            <FlagBadge flag={reading.qartod} />
          </Flex>
        </chakra.li>
      ))}
    </chakra.ul>
  );
}
