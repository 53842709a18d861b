import { OMICS_COLORS, type OmicsName } from '@tern/shared/domain';
import { Swatch } from '@tern/shared/platform';
import { Button, Flex } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { namesFound, type Bar } from './bars';

export interface BarLegendProps {
  bars: Bar[];
  chosen: OmicsName | null;
  onChoose: (name: OmicsName | null) => void;
}

/** Names the colours. Pressing one picks it out in every bar. */
export function BarLegend({ bars, chosen, onChoose }: BarLegendProps): ReactElement {
  const hasOther = bars.some(({ slices }) => slices.some(({ name }) => name === 'other'));

  return (
    <Flex
      role="group"
      aria-label="Highlight"
      gap={1.5}
      flexWrap={{ md: 'wrap' }}
      overflowX={{ mdDown: 'auto' }}
      p={1}
      m={-1}
    >
      {namesFound(bars).map(({ name, label, color }) => (
        <Button
          key={name}
          variant="chip"
          px={2.5}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name === chosen ? null : name)}
        >
          <Swatch color={color} /> {label}
        </Button>
      ))}
      {hasOther && (
        <Flex alignItems="center" gap={1.5} px={2} flexShrink={0} textStyle="caption" color="muted">
          <Swatch color={OMICS_COLORS.other} /> Other (each under 1%)
        </Flex>
      )}
    </Flex>
  );
}
