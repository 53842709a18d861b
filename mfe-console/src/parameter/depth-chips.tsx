import { useSeriesColor } from '@tern/shared/chart';
import type { Reading } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { Button, Flex, Span } from '@tern/shared/ui';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { depthLabel, idOf } from './depths';

export interface DepthChipsProps {
  depths: readonly Reading[];
  chosen: readonly Reading[];
  /** An empty choice goes back to the page's own depth. */
  onChange: (chosen: readonly Reading[]) => void;
}

export function DepthChips({ depths, chosen, onChange }: DepthChipsProps): ReactElement {
  const { system } = usePreferences();
  const seriesColor = useSeriesColor();
  const hasAll = chosen.length === depths.length;

  return (
    <Flex
      role="group"
      aria-label="Depth"
      alignItems="center"
      gap={1.5}
      flexWrap={{ md: 'wrap' }}
      overflowX="auto"
      m={-1}
      p={1}
    >
      <Span textStyle="eyebrow" color="muted" mr={1} aria-hidden>
        Depth
      </Span>
      <Button variant="chip" aria-pressed={hasAll} onClick={() => onChange(hasAll ? [] : depths)}>
        ALL
      </Button>

      {depths.map((depth) => {
        const index = chosen.indexOf(depth);
        const color = index < 0 ? undefined : seriesColor(index);

        return (
          <Button
            key={idOf(depth)}
            variant="chip"
            aria-pressed={index >= 0}
            style={
              color
                ? {
                    background: 'none',
                    color: 'inherit',
                    borderColor: color,
                    boxShadow: `inset 0 0 0 1px ${color}`,
                  }
                : undefined
            }
            onClick={() => onChange(color ? chosen.toSpliced(index, 1) : [...chosen, depth])}
          >
            {color && <Check size={14} color={color} />}
            {depthLabel(depth, system)}
          </Button>
        );
      })}
    </Flex>
  );
}
