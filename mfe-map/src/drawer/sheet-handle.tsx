import { platformWeatherQuery } from '@tern/shared/api';
import { useWarnings, warningColors } from '@tern/shared/platform';
import { Box, Span, chakra } from '@tern/shared/ui';
import { CircleHelp, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

export interface SheetHandleProps {
  platformId: number;
  /** Set while the sheet is collapsed. */
  onExpand: (() => void) | undefined;
}

/** The top edge of a phone's sheet. Over the collapsed summary it carries the warnings. */
export function SheetHandle({ platformId, onExpand }: SheetHandleProps): ReactElement {
  const { warnings, gap, isChecking, isSimulated } = useWarnings([
    { query: platformWeatherQuery(platformId) },
  ]);
  const drawn = isChecking ? undefined : 'warnings';
  const [worst, ...others] = warnings;

  // A blank would read as "none in force". The words wait a moment, so that a quick answer does not flash.
  if (onExpand && isChecking && !(worst ?? gap))
    return (
      <Box
        h="21px"
        pt="3px"
        textStyle="fine"
        color="muted"
        textAlign="center"
        animation="appear 250ms step-end backwards"
      >
        Checking for weather warnings...
      </Box>
    );

  if (!onExpand || !(worst ?? gap))
    return (
      <Box
        data-drawn={drawn}
        w={10}
        h="5px"
        mx="auto"
        mt={2}
        mb={2}
        bg="border/75"
        borderRadius="full"
      />
    );

  return (
    <chakra.button
      type="button"
      data-drawn={drawn}
      onClick={onExpand}
      display="flex"
      alignItems="center"
      justifyContent="center"
      gap={1.5}
      w="calc(100% + 32px)"
      position="relative"
      h="30px"
      pt={2}
      mx={-4}
      mb={1.5}
      px={4}
      textStyle="caption"
      fontWeight={700}
      outlineOffset="-2px"
      {...(worst ? warningColors(worst) : { bg: 'well', fontWeight: 500 })}
    >
      <Span
        position="absolute"
        top={1}
        w={10}
        h={1}
        bg="currentColor"
        opacity={0.35}
        borderRadius="full"
      />
      {worst ? <TriangleAlert size={14} /> : <CircleHelp size={14} />}
      <Span truncate>
        {worst?.event ?? 'Weather warnings cannot be checked'}
        {others.length > 0 && ` and ${others.length} more`}
        {worst && isSimulated && ' (simulated)'}
      </Span>
    </chakra.button>
  );
}
