import { FLAG, HEADLINES } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/scene';
import { Box, Flex, Link, Stack, Text, type HTMLChakraProps } from '@tern/shared/ui';
import { useId, type ReactElement } from 'react';
import { PinButton } from './pin-button';
import {
  BearingLabel,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  TemperatureSwatch,
} from './reading-parts';
import type { Series } from './series';
import { Sparkline } from './sparkline';

export interface ReadingTileProps {
  reading: Reading;
  lastDay: Series;
  /** The parameter's chart. */
  to: string;
}

const TILE: HTMLChakraProps<'a'> = {
  layerStyle: 'tile',
  display: 'flex',
  h: 'full',
  px: 3,
  transition: 'border-color 120ms',
  _hover: { borderColor: 'primary' },
};

/** A row leaves room for its pin. On the narrowest phones it has none for a sparkline. */
const ROW_ROOM = {
  '&:has(> button) > a': { pr: 9 },
  '@media (width < 375px)': { '& > a > svg': { display: 'none' } },
};

function Value({
  reading,
  textStyle,
}: {
  reading: Reading;
  textStyle: 'readingLarge' | 'reading';
}): ReactElement {
  const hasSwatch =
    reading.parameter.standard_name === HEADLINES.water && reading.qartod !== FLAG.fail;

  return (
    <Flex alignItems="center" gap={2}>
      {hasSwatch && <TemperatureSwatch kelvin={reading.value} />}
      <ReadingValue
        value={reading.value}
        unit={reading.unit}
        qualifier={reading.qualifier}
        textStyle={textStyle}
      />
    </Flex>
  );
}

function Age({ reading }: { reading: Reading }): ReactElement {
  return (
    <Box textStyle="fine">
      <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
      {reading.parameter.hide_in_ui && (
        <Text title="Only the owning group sees this parameter" fontWeight={700}>
          Not public
        </Text>
      )}
    </Box>
  );
}

/** A surface reading, or one that needs room for a note. */
export function ReadingTile({ reading, lastDay, to }: ReadingTileProps): ReactElement {
  const nameId = useId();

  return (
    <Box position="relative">
      <Link to={to} variant="plain" {...TILE} flexDirection="column" pt={2.5} pb={2}>
        <Flex justifyContent="space-between" columnGap={2} flexWrap="wrap" pr={5}>
          <Text id={nameId} textStyle="label">
            {reading.name}
          </Text>
          <FlagBadge flag={reading.qartod} />
        </Flex>

        <Value reading={reading} textStyle="readingLarge" />
        {reading.note && (
          <Text mt={1} textStyle="caption" color="muted" lineHeight={1.35}>
            {reading.note}
          </Text>
        )}

        <Flex alignItems="flex-end" justifyContent="space-between" gap={1} mt="auto" minH={8}>
          <Stack flexShrink={0} gap={0.5} css={{ '& > *': { lineHeight: '16px' } }}>
            {reading.bearing && <BearingLabel {...reading.bearing} />}
            <Age reading={reading} />
          </Stack>
          <Sparkline series={lastDay} sense={reading.configuration.sense} width={68} />
        </Flex>
      </Link>
      <PinButton
        reading={reading}
        aria-describedby={nameId}
        position="absolute"
        top={{ base: -0.5, md: 0.5 }}
        right={0}
      />
    </Box>
  );
}

/** A reading below the surface, on one line. */
export function ReadingRow({ reading, lastDay, to }: ReadingTileProps): ReactElement {
  const isFlagged = reading.qartod === FLAG.suspect || reading.qartod === FLAG.fail;
  const nameId = useId();

  return (
    <Box position="relative" css={ROW_ROOM}>
      <Link to={to} variant="plain" {...TILE} alignItems="center" gap={1.5} py={2}>
        <Box flex={1} minW="min(76px, 40%)" overflowWrap="anywhere">
          <Text id={nameId} textStyle="caption" fontWeight={600} lineHeight={1.25}>
            {reading.parameter.standard_name === HEADLINES.water ? 'Water temp' : reading.name}
          </Text>
          <Age reading={reading} />
        </Box>

        {isFlagged ? (
          <FlagBadge flag={reading.qartod} />
        ) : (
          lastDay.points.length > 1 && (
            <Sparkline series={lastDay} sense={reading.configuration.sense} width={48} />
          )
        )}

        {/* As wide as most values, so that the sparklines stand in a column. */}
        <Stack alignItems="flex-end" flexShrink={0} minW="min(104px, 44%)">
          <Value reading={reading} textStyle="reading" />
          {reading.bearing && <BearingLabel {...reading.bearing} />}
        </Stack>
      </Link>
      <PinButton
        reading={reading}
        aria-describedby={nameId}
        position="absolute"
        insetY={0}
        my="auto"
        right={0}
      />
    </Box>
  );
}
