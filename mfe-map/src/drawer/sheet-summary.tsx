import { HEADLINES, TOXINS, formatDepth } from '@tern/shared/domain';
import {
  BearingLabel,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  isDeep,
  isOrganism,
  leadOf,
  type Reading,
} from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { Box, Flex, Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const COLUMNS = 3;

const SHORT_NAMES: Record<string, string> = {
  [HEADLINES.water]: 'Water',
  [HEADLINES.wind]: 'Wind',
  [HEADLINES.wave]: 'Waves',
  [HEADLINES.air]: 'Air',
};

const WANTED: readonly string[] = [...Object.keys(SHORT_NAMES), 'microcystin'];

const nameOf = ({ parameter }: Reading): string => parameter.standard_name;

/** The commonest organism follows the wanted readings. Then come the other toxins, and the rest. */
function rankOf(reading: Reading): number {
  if (WANTED.includes(nameOf(reading))) return WANTED.indexOf(nameOf(reading));
  if (isOrganism(reading)) return WANTED.length;
  return WANTED.length + (TOXINS.some((toxin) => toxin === nameOf(reading)) ? 1 : 2);
}

/** Readings of different things, pinned ones first. Deep ones only if none is at the surface. */
export function summaryOf(readings: readonly Reading[]): Reading[] {
  const leads = [...new Set(readings.map(nameOf))]
    .flatMap((name) => leadOf(readings.filter((reading) => nameOf(reading) === name)) ?? [])
    .filter((reading) => !reading.configuration.sense);
  const shown = leads.every(isDeep) ? leads : leads.filter((reading) => !isDeep(reading));
  const [commonest] = shown
    .filter((reading) => isOrganism(reading) && nameOf(reading).endsWith('_abundance'))
    .sort((a, b) => b.timestamp - a.timestamp || b.value - a.value);

  return shown
    .filter((reading) => reading.pinned || !isOrganism(reading) || reading === commonest)
    .sort((a, b) => Number(b.pinned) - Number(a.pinned) || rankOf(a) - rankOf(b))
    .slice(0, COLUMNS);
}

/** What the collapsed sheet shows. */
export function SheetSummary({ readings }: { readings: readonly Reading[] }): ReactElement {
  const { system } = usePreferences();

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
              {SHORT_NAMES[reading.parameter.standard_name] ??
                reading.name.replace(/ abundance$/, '')}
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
