import { Box, Flex } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { OverlayLegend } from '../legend';

/** The last two labels lean apart, or they would touch on a phone. */
function shift(share: number): string {
  if (share === 0) return '0';
  if (share === 1) return 'calc(-100% + 4px)';
  return share > 0.82 ? '-75%' : '-50%';
}

export function LegendBar({ legend }: { legend: OverlayLegend }): ReactElement {
  const { title, symbol, colors, ticks } = legend;
  const stops = colors.map((color, at) => `${color} 0 ${((at + 1) / colors.length) * 100}%`);

  return (
    <Box
      role="img"
      aria-label={`${title}, from ${ticks[0]?.label} to ${ticks.at(-1)?.label} ${symbol}`}
    >
      <Box
        h={2.5}
        borderRadius="3px"
        style={{ background: `linear-gradient(90deg, ${stops.join()})` }}
      />
      <Flex position="relative" h={4} mt={0.5} textStyle="fine" fontWeight={600}>
        {ticks.map(({ label, share }) => (
          <span
            key={share}
            style={{ position: 'absolute', left: `${share * 100}%`, translate: shift(share) }}
          >
            {label}
          </span>
        ))}
      </Flex>
    </Box>
  );
}
