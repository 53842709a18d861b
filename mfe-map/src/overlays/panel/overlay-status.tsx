import { useClock } from '@tern/shared/runtime';
import { Box, Button, Flex, Span, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { describeMissing, describeRun } from '../describe';
import { MISSING_COLORS } from '../field/paint';
import type { ShownOverlay } from '../use-overlay';

const { ground, line } = MISSING_COLORS;
const HATCH = `repeating-linear-gradient(135deg, ${line} 0 1px, ${ground} 1px 4px)`;

/** Where the picture comes from and how old it is, and what it lacks. */
export function OverlayStatus({ shown }: { shown: ShownOverlay }): ReactElement {
  const { nowSeconds } = useClock();
  const missing = describeMissing(shown);

  if (shown.status === 'failed') {
    return (
      <Flex role="alert" alignItems="center" justifyContent="space-between" gap={2}>
        <Text textStyle="caption" fontWeight={600} color="fail">
          The overlay could not be loaded
        </Text>
        <Button variant="ghost" color="primary" h={{ md: 7 }} px={2} onClick={shown.retry}>
          Retry
        </Button>
      </Flex>
    );
  }

  const depths = `${shown.simulated ? 'Simulated depths. ' : ''}Not for navigation`;
  const source = shown.overlay === 'bathy' ? depths : describeRun(shown, nowSeconds);

  return (
    <Flex columnGap={3} minH="18px" flexWrap="wrap" textStyle="fine" color="muted">
      {source && (
        <Span {...(shown.isOld && { color: 'suspectInk', fontWeight: 700 })}>{source}</Span>
      )}
      {missing && (
        <Flex role="status" alignItems="center" gap={1.5} color="ink" fontWeight={600}>
          {shown.picture && <Box boxSize={3} flexShrink={0} borderRadius="3px" bg={HATCH} />}
          {missing}
        </Flex>
      )}
      {shown.status === 'loading' && (
        <Span role="status" ml="auto" animation="appear 250ms step-end backwards">
          Loading...
        </Span>
      )}
    </Flex>
  );
}
