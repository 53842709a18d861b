import { Box } from '@tern/shared/ui';
import {
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { clamp, timeToX, xToTime, type Frame } from './figure/model';
import { nearest } from './figure/readout';
import type { TimeWindow } from './period/period';
import { scaled } from './period/zoom';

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
const KEY_ZOOMS: Record<string, number> = { '+': 0.5, '=': 0.5, '-': 2 };

/** A shorter drag is a click. */
const LEAST_DRAG_PX = 8;

/** What the figures of one chart share. */
export interface Pointing {
  /** The instant that is pointed at in any of them. */
  guideAt: number | null;
  onGuide: (timestamp: number | null) => void;
  onZoom?: (window: TimeWindow | null) => void;
  /** Gets the reading that a click, a tap or Enter chooses. */
  onPick?: (timestamp: number) => void;
}

export interface CursorProps extends Pointing {
  label: string;
  frame: Frame;
  window: TimeWindow;
  /** The instants that can be read out, in order. */
  stops: readonly { timestamp: number }[];
  speak: (timestamp: number) => string;
  /** The tooltip of an instant. */
  children: (timestamp: number) => ReactNode;
}

/** Lies over a figure, and reads it out under a mouse, a finger or the arrow keys. A drag zooms in. */
export function Cursor(props: CursorProps): ReactElement | null {
  const { label, frame, window, stops, guideAt, onGuide, onZoom, onPick } = props;
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const [dragFrom, setDragFrom] = useState<number | null>(null);

  const stop = pointedAt === null ? stops.at(-1) : nearest(stops, pointedAt);
  if (!stop) return null;

  const index = stops.indexOf(stop);
  const xOf = (timestamp: number): number => timeToX(timestamp, window, frame);
  const dragged = dragFrom !== null &&
    pointedAt !== null &&
    Math.abs(xOf(dragFrom) - xOf(pointedAt)) >= LEAST_DRAG_PX && {
      start: Math.min(dragFrom, pointedAt),
      end: Math.max(dragFrom, pointedAt),
    };

  const pointAt = (at: number | null): void => {
    setPointedAt(at);
    onGuide(at === null ? null : (nearest(stops, at)?.timestamp ?? null));
    if (at === null) setDragFrom(null);
  };
  const timeOf = ({ clientX, currentTarget }: PointerEvent): number =>
    clamp(xToTime(clientX - currentTarget.getBoundingClientRect().left, window, frame), [
      window.start,
      window.end,
    ]);

  const press = (event: PointerEvent): void => {
    pointAt(timeOf(event));
    // A finger's drag reads the chart, as it cannot hover.
    if (!onZoom || event.pointerType !== 'mouse' || event.button !== 0) return;

    event.currentTarget.setPointerCapture(event.pointerId);
    setDragFrom(timeOf(event));
  };
  const release = (): void => {
    if (dragged) onZoom?.(dragged);
    else if (pointedAt !== null) onPick?.(stop.timestamp);
    setDragFrom(null);
  };
  const step = (event: KeyboardEvent): void => {
    const steps = KEY_STEPS[event.key];
    const factor = event.ctrlKey || event.metaKey ? undefined : KEY_ZOOMS[event.key];

    if (event.key === 'Escape') pointAt(null);
    if (event.key === 'Enter') onPick?.(stop.timestamp);
    if (factor) onZoom?.(scaled(window, factor, stop.timestamp));
    if (steps === undefined) return;

    event.preventDefault();
    pointAt(stops[clamp(index + steps, [0, stops.length - 1])]?.timestamp ?? null);
  };
  const fullHeight = { top: frame.top, bottom: frame.bottom };

  return (
    <Box
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={stops.length - 1}
      aria-valuenow={index}
      aria-valuetext={props.speak(stop.timestamp)}
      position="absolute"
      inset={0}
      borderRadius="control"
      cursor="crosshair"
      touchAction="pan-y pinch-zoom"
      userSelect="none"
      onPointerDown={press}
      onPointerMove={(event) => pointAt(timeOf(event))}
      onPointerUp={release}
      // A lifted finger leaves the tooltip up, as it hid the chart until then.
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && pointAt(null)}
      onPointerCancel={() => pointAt(null)}
      onDoubleClick={() => onZoom?.(null)}
      onFocus={() => pointedAt === null && pointAt(stop.timestamp)}
      onBlur={() => pointAt(null)}
      onKeyDown={step}
    >
      {guideAt !== null && guideAt >= window.start && guideAt <= window.end && (
        <Box
          position="absolute"
          borderLeft="1px dashed var(--tern-colors-ink)"
          style={{ ...fullHeight, left: xOf(guideAt) }}
        />
      )}
      {dragged ? (
        <Box
          position="absolute"
          bg="primary/15"
          style={{
            ...fullHeight,
            left: xOf(dragged.start),
            width: xOf(dragged.end) - xOf(dragged.start),
          }}
        />
      ) : (
        pointedAt !== null && props.children(stop.timestamp)
      )}
    </Box>
  );
}
