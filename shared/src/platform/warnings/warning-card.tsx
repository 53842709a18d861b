import { formatTime } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { warningColors, type ShownWarning } from '@tern/shared/scene';
import { Box, Span, Stack, Text, chakra } from '@tern/shared/ui';
import { ChevronDown, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const REACH = {
  position: undefined,
  nearby_water: 'For the water nearby',
  nearby_shore: 'For the shore nearby',
};

/** The service breaks its lines for a teleprinter, and starts each paragraph with a star. */
function paragraphsOf({ description, instruction }: ShownWarning): string[] {
  return [description, instruction].flatMap(
    (text) => text?.split(/\n\s*\n/).map((part) => part.replace(/^\* /, '')) ?? [],
  );
}

export function WarningCard({
  warning,
  isSimulated,
}: {
  warning: ShownWarning;
  isSimulated: boolean;
}): ReactElement {
  const { event, starts, ends, place, area, sender } = warning;
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const { bg, color } = warningColors(warning);
  const period = [
    starts !== null && starts > nowSeconds ? `From ${formatTime(starts, timeZone)}` : 'In force',
    ends !== null && `until ${formatTime(ends, timeZone)}`,
  ];

  return (
    <chakra.details
      bg={bg}
      borderRadius="control"
      borderLeft="4px solid"
      borderColor={color}
      overflowWrap="anywhere"
      css={{ '&[open] > summary > svg:last-of-type': { rotate: '180deg' } }}
    >
      <chakra.summary
        display="flex"
        gap={2.5}
        px={3}
        py={2}
        borderRadius="control"
        cursor="pointer"
      >
        <Box asChild flexShrink={0} mt={0.5} color={color}>
          <TriangleAlert size={18} />
        </Box>
        <Span flex={1} minW={0}>
          <Span display="block" fontWeight={700}>
            {event}
            {isSimulated && <Span fontWeight={500}> (simulated)</Span>}
          </Span>
          <Span display="block" textStyle="caption">
            {period.filter(Boolean).join(' ')}
            {place && ` · At ${place}`}
          </Span>
        </Span>
        <Box asChild flexShrink={0} mt={0.5}>
          <ChevronDown size={18} />
        </Box>
      </chakra.summary>

      <Stack gap={2} px={3} pb={3} textStyle="small">
        {paragraphsOf(warning).map((text, index) => (
          <Text key={index}>{text}</Text>
        ))}
        <Text textStyle="fine" color="muted">
          {[REACH[warning.applies_to], area, sender].filter(Boolean).join(' · ')}
        </Text>
      </Stack>
    </chakra.details>
  );
}
