import { Box, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { contourPath, depths } from './contours';

/** Faint contours for the back of a dark panel, which places and clips them. */
export function ContourLines(props: HTMLChakraProps<'div'>): ReactElement {
  return (
    <Box position="absolute" zIndex={-1} {...props}>
      <svg aria-hidden viewBox="-450 -360 900 720" fill="none" stroke="white" opacity={0.14}>
        {depths(12).map((depth) => (
          <path key={depth} d={contourPath(1.3 * depth, 290)} vectorEffect="non-scaling-stroke" />
        ))}
      </svg>
    </Box>
  );
}
