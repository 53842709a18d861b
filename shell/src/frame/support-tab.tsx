import { links } from '@tern/shared/domain';
import { readStored, useBrand, writeStored } from '@tern/shared/runtime';
import { Link, chakra } from '@tern/shared/ui';
import { Heart } from 'lucide-react';
import {
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';

const STORAGE_KEY = 'supportTabPosition';
const DRAG_THRESHOLD_PX = 5;
const KEY_STEPS: Record<string, number> = { ArrowUp: -0.05, ArrowDown: 0.05 };

/** Where the tab's middle is, as a share of the window's height. */
function onScreen(position: unknown): number {
  return typeof position === 'number' ? Math.min(0.9, Math.max(0.2, position)) : 0.45;
}

/** A link at the window's edge. Dragging, or the up and down keys, move it out of the way. */
export function SupportTab(): ReactElement {
  const { name, slug } = useBrand();
  const [position, setPosition] = useState(() => onScreen(readStored(STORAGE_KEY)));
  const drag = useRef<{ startY: number; startPosition: number; hasMoved: boolean }>(null);

  const moveTo = (wanted: number): void => {
    setPosition(onScreen(wanted));
    writeStored(STORAGE_KEY, onScreen(wanted));
  };

  const onPointerDown = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { startY: event.clientY, startPosition: position, hasMoved: false };
  };

  const onPointerMove = (event: PointerEvent): void => {
    if (!drag.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;

    const distancePx = event.clientY - drag.current.startY;
    drag.current.hasMoved ||= Math.abs(distancePx) > DRAG_THRESHOLD_PX;
    if (drag.current.hasMoved) moveTo(drag.current.startPosition + distancePx / innerHeight);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];

    drag.current = null;
    if (step === undefined) return;

    event.preventDefault();
    moveTo(position + step);
  };

  const onClick = (event: MouseEvent): void => {
    if (drag.current?.hasMoved) event.preventDefault();
  };

  return (
    <chakra.aside aria-label="Support">
      <Link
        to={links.support(slug)}
        variant="plain"
        aria-label={`Support ${name}`}
        draggable={false}
        {...{ onPointerDown, onPointerMove, onKeyDown, onClick }}
        style={{ top: `${position * 100}%` }}
        position="fixed"
        right={0}
        zIndex="raised"
        display="flex"
        alignItems="center"
        gap={2}
        w={{ base: 6, md: 7 }}
        pt={3.5}
        pb={3.5}
        transform="translateY(-50%)"
        writingMode="vertical-rl"
        touchAction="none"
        userSelect="none"
        bg="accent"
        color="card"
        textStyle="caption"
        fontWeight={700}
        borderRadius="10px 0 0 10px"
        boxShadow="floating"
      >
        <Heart size={14} />
        Support
      </Link>
    </chakra.aside>
  );
}
