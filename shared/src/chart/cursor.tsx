import { usePreferences } from '@tern/shared/runtime';
import { Box } from '@tern/shared/ui';
import { useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { clamp, plotWidth } from './figure/model';
import type { Panel } from './figure/panels';
import { nearest, readingTimes, readoutAt, speakReadout } from './figure/readout';
import { Tooltip } from './tooltip';

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -24,
  PageUp: 24,
  Home: -Infinity,
  End: Infinity,
};

/** Lies over a panel, and reads it out under a mouse, a finger or the arrow keys. */
export function Cursor({ panel, label }: { panel: Panel; label: string }): ReactElement | null {
  const { system } = usePreferences();
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const stops = useMemo(
    () => readingTimes(panel).map((timestamp, index) => ({ timestamp, index })),
    [panel],
  );

  const stop = pointedAt === null ? stops.at(-1) : nearest(stops, pointedAt);
  if (!stop) return null;

  const readout = readoutAt(panel, stop.timestamp, system);
  const { frame, window } = panel;

  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const x = clientX - currentTarget.getBoundingClientRect().left - frame.left;

    setPointedAt(window.start + (x / plotWidth(frame)) * (window.end - window.start));
  };
  const step = (event: KeyboardEvent): void => {
    const steps = KEY_STEPS[event.key];

    if (event.key === 'Escape') setPointedAt(null);
    if (steps === undefined) return;

    event.preventDefault();
    setPointedAt(stops[clamp(stop.index + steps, [0, stops.length - 1])]?.timestamp ?? null);
  };

  return (
    <Box
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={stops.length - 1}
      aria-valuenow={stop.index}
      aria-valuetext={speakReadout(readout)}
      position="absolute"
      inset={0}
      borderRadius="control"
      cursor="crosshair"
      touchAction="pan-y pinch-zoom"
      userSelect="none"
      onPointerDown={point}
      onPointerMove={point}
      // A lifted finger leaves the tooltip up, as it hid the chart until then.
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointedAt(null)}
      onPointerCancel={() => setPointedAt(null)}
      onFocus={() => setPointedAt((at) => at ?? stop.timestamp)}
      onBlur={() => setPointedAt(null)}
      onKeyDown={step}
    >
      {pointedAt !== null && <Tooltip panel={panel} readout={readout} />}
    </Box>
  );
}
