import type { Unit } from '@tern/shared/domain';
import { Box, Span, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { scaleTicks, type ColorScale } from './color-scale';

export interface ColorKeyProps extends Omit<HTMLChakraProps<'div'>, 'scale'> {
  scale: ColorScale;
  unit: Unit;
  isUpright: boolean;
}

export function ColorKey({ scale, unit, isUpright, ...box }: ColorKeyProps): ReactElement {
  const percent = (band: number): string => `${(100 * band) / scale.colors.length}%`;
  const bands = scale.colors.map((color, band) => `${color} ${percent(band)} ${percent(band + 1)}`);

  return (
    <Box aria-hidden position="relative" textStyle="fine" color="muted" {...box}>
      <Box
        {...(isUpright ? { w: 3, h: 'full' } : { h: 2.5 })}
        style={{
          background: `linear-gradient(to ${isUpright ? 'top' : 'right'}, ${bands.join()})`,
        }}
      />
      {scaleTicks(scale, unit).map(({ share, text }) => (
        <Span
          key={text}
          position="absolute"
          whiteSpace="nowrap"
          style={
            isUpright
              ? { left: 17, bottom: `${100 * share}%`, translate: '0 50%' }
              : { top: 12, left: `${100 * share}%`, translate: `${-100 * share}%` }
          }
        >
          {text}
        </Span>
      ))}
    </Box>
  );
}
