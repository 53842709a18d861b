import { formatDepth } from '@tern/shared/domain';
import { BearingLabel, FlagBadge, ReadingAge, ReadingValue } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { isDeep, summaryName, type Reading } from '@tern/shared/scene';
import { Box, Flex, Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Keeps 'Waves from WNW' on one line beside 'Wind from WNW'. On a narrow phone the arrows go. */
const TIGHT_BEARING = {
  '& svg': { mx: '-2px', '@media (max-width: 389px)': { display: 'none' } },
} as const;

/** What the collapsed sheet shows. */
export function SheetSummary({ readings }: { readings: readonly Reading[] }): ReactElement {
  const { system } = usePreferences();

  return (
    <chakra.ul
      aria-label="Latest readings"
      display="grid"
      gridAutoFlow="column"
      gridTemplateRows="repeat(4, auto)"
      columnGap={1.5}
      pl={4}
      pr={1}
    >
      {readings.map((reading) => (
        <chakra.li
          key={reading.parameter.parameter_id}
          display="grid"
          gridRow="span 4"
          gridTemplateRows="subgrid"
          gridTemplateColumns="minmax(0, 1fr)"
          minW={0}
          _notFirst={{ pl: 1.5, borderLeft: 'divider' }}
        >
          <Flex
            alignItems="center"
            alignContent="start"
            columnGap={1}
            flexWrap="wrap"
            lineHeight={1.25}
            css={TIGHT_BEARING}
          >
            <Span textStyle="label" truncate>
              {summaryName(reading)}
            </Span>
            {isDeep(reading) && (
              <Span textStyle="fine" fontWeight={700}>
                at {formatDepth(reading.depthMeters ?? 0, system)}
              </Span>
            )}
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
