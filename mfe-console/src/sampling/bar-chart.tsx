import { formatPercent, totalPercent, type OmicsName } from '@tern/shared/domain';
import { Box, Flex, Span, Stack, chakra } from '@tern/shared/ui';
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { barName, type Bar } from './bars';
import { WINDOW_SIZE, axisTop, indexAfterKey } from './window';

export interface BarChartProps {
  bars: Bar[];
  /** The first of the bars that are in the window. */
  start: number;
  selected: number;
  chosen: OmicsName | null;
  onSelect: (index: number) => void;
}

const PLOT_HEIGHT = { base: '220px', md: '280px' };
const STEPS = [4, 3, 2, 1, 0];

/** The bars are wide enough for their dates to lie flat. */
const WIDE = '@container (min-width: 640px)';

function describe(bar: Bar): string {
  const largest = bar.slices.toSorted((a, b) => b.percent - a.percent).slice(0, 3);
  const parts = largest.map(({ label, percent }) => `${label} ${formatPercent(percent, 0)}`);

  return `${barName(bar)}: ${parts.join(', ') || 'none detected'}`;
}

function Axis({ top }: { top: number }): ReactElement {
  return (
    <Stack
      aria-hidden
      position="absolute"
      top={1}
      insetX={0}
      h={PLOT_HEIGHT}
      justifyContent="space-between"
    >
      {STEPS.map((step) => (
        <Flex key={step} h={0} alignItems="center" gap={1} textStyle="fine" color="muted">
          <Span w={8} textAlign="right" whiteSpace="nowrap">
            {Number(((top * step) / 4).toFixed(2))}%
          </Span>
          <Box flex={1} borderTop={step === 0 ? 'control' : 'divider'} />
        </Flex>
      ))}
    </Stack>
  );
}

function Column({
  bar,
  top,
  chosen,
}: {
  bar: Bar;
  top: number;
  chosen: OmicsName | null;
}): ReactElement {
  const [day, year] = bar.date.split(', ');

  return (
    <>
      <Span display="flex" flexDirection="column-reverse" h={PLOT_HEIGHT} w="76%" maxW={12}>
        {bar.slices.map(({ name, label, color, percent }) => (
          <Span
            key={name}
            title={`${label} ${formatPercent(percent)}`}
            data-slice={name}
            boxShadow="inset 0 0.5px 0 #FFFFFFB3"
            opacity={chosen && chosen !== name ? 0.25 : 1}
            forcedColorAdjust="none"
            style={{ height: `${(100 * percent) / top}%`, background: color }}
          />
        ))}
        {bar.slices.length === 0 && (
          <Span
            mx="auto"
            pt={2}
            textStyle="fine"
            lineHeight={1}
            color="muted"
            writingMode="vertical-rl"
            rotate="180deg"
          >
            None detected
          </Span>
        )}
      </Span>
      <Span
        my={1.5}
        textStyle="fine"
        lineHeight={1.25}
        whiteSpace="nowrap"
        writingMode="vertical-rl"
        rotate="180deg"
        css={{
          [WIDE]: {
            writingMode: 'horizontal-tb',
            rotate: '0deg',
            '& > span': { display: 'block' },
          },
        }}
      >
        {day} <span>{year}</span> {bar.depth && <span>{bar.depth}</span>}
      </Span>
    </>
  );
}

/** Stacked bars that are a group of radio buttons. The arrow keys run on past the window's ends. */
export function BarChart({ bars, start, selected, chosen, onSelect }: BarChartProps): ReactElement {
  const group = useRef<HTMLDivElement>(null);
  const followsKey = useRef(false);

  const shown = bars.slice(start, start + WINDOW_SIZE);
  const top = axisTop(Math.max(...shown.map(({ slices }) => totalPercent(slices))) || 100);
  const tabStop = selected >= start && selected < start + shown.length ? selected : start;

  useEffect(() => {
    if (followsKey.current)
      group.current?.querySelector<HTMLElement>('[aria-checked=true]')?.focus();
    followsKey.current = false;
  }, [selected]);

  function move(event: KeyboardEvent, from: number): void {
    const index =
      event.altKey || event.metaKey ? undefined : indexAfterKey(event.key, from, bars.length);
    if (index === undefined) return;

    event.preventDefault();
    followsKey.current = index !== selected;
    onSelect(index);
  }

  return (
    <Box position="relative" containerType="inline-size" mt={1}>
      <Axis top={top} />
      <Flex
        ref={group}
        role="radiogroup"
        aria-label="Samples"
        position="relative"
        ml={9}
        justifyContent="center"
      >
        {shown.map((bar, offset) => (
          <chakra.button
            key={bar.key}
            type="button"
            role="radio"
            aria-checked={start + offset === selected}
            aria-label={describe(bar)}
            tabIndex={start + offset === tabStop ? 0 : -1}
            onClick={() => onSelect(start + offset)}
            onKeyDown={(event) => move(event, start + offset)}
            display="flex"
            flexDirection="column"
            alignItems="center"
            flex="1 1 0"
            minW={0}
            maxW="96px"
            pt={1}
            color="muted"
            borderRadius="6px"
            cursor="pointer"
            _hover={{ bg: '#10283A0F' }}
            _checked={{
              color: 'ink',
              fontWeight: 700,
              boxShadow: 'inset 0 0 0 2px var(--tern-colors-accent)',
            }}
          >
            <Column bar={bar} top={top} chosen={chosen} />
          </chakra.button>
        ))}
      </Flex>
    </Box>
  );
}
