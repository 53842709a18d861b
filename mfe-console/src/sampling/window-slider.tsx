import { Button, Flex, Stack, Text, chakra } from '@tern/shared/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Bar } from './bars';
import { WINDOW_SIZE, clampStart, lastStart } from './window';

export interface WindowSliderProps {
  bars: Bar[];
  start: number;
  onSlide: (start: number) => void;
}

export function WindowSlider({ bars, start, onSlide }: WindowSliderProps): ReactElement {
  const last = lastStart(bars.length);
  const range = `Samples ${start + 1}–${start + WINDOW_SIZE} of ${bars.length}`;
  const dates = `${bars[start]?.date} – ${bars[start + WINDOW_SIZE - 1]?.date}`;

  // Not `disabled`, which would drop the keyboard's focus at either end.
  const step = (label: string, to: number, icon: ReactElement): ReactElement => (
    <Button
      shape="icon"
      aria-label={label}
      aria-disabled={clampStart(to, bars.length) === start}
      onClick={() => onSlide(clampStart(to, bars.length))}
    >
      {icon}
    </Button>
  );

  return (
    <Flex alignItems="center" gap={3}>
      {step('Earlier samples', start - WINDOW_SIZE, <ChevronLeft size={18} />)}
      <Stack flex={1} minW={0}>
        <chakra.input
          type="range"
          aria-label="Time window"
          aria-valuetext={`${range}, ${dates}`}
          min={0}
          max={last}
          value={start}
          onChange={({ target }) => onSlide(target.valueAsNumber)}
          h={7}
          accentColor="primary"
          cursor="pointer"
        />
        <Flex
          justifyContent={{ base: 'center', md: 'space-between' }}
          textStyle="fine"
          color="muted"
        >
          <Text hideBelow="md">{bars[0]?.date}</Text>
          <Text color="ink" fontWeight={600}>
            {range}
          </Text>
          <Text hideBelow="md">{bars.at(-1)?.date}</Text>
        </Flex>
      </Stack>
      {step('Later samples', start + WINDOW_SIZE, <ChevronRight size={18} />)}
    </Flex>
  );
}
