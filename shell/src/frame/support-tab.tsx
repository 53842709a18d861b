import { links } from '@tern/shared/domain';
import { readStored, useBrand, useIsMobile, writeStored } from '@tern/shared/runtime';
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

/** Where the tab is on its track: 0 under the header, 1 at the window's foot. */
function onScreen(position: number): number {
  return Math.min(0.98, Math.max(0.02, position));
}

function trackPx(tab: Element): number {
  const headerPx = parseFloat(getComputedStyle(tab).getPropertyValue('--header-height'));

  return innerHeight - headerPx - tab.clientHeight;
}

/** On a phone it starts above the map's buttons, which rise with the platform's sheet. */
function startPosition(isMobile: boolean): number {
  const stored = readStored(STORAGE_KEY);

  if (typeof stored === 'number') return onScreen(stored);
  return isMobile ? 0.2 : 0.42;
}

/** A link at the window's edge. Dragging, or the up and down keys, move it out of the way. */
export function SupportTab({ isOverMap }: { isOverMap: boolean }): ReactElement {
  const { name, slug } = useBrand();
  const isMobile = useIsMobile();
  const [position, setPosition] = useState(() => startPosition(isMobile));
  const drag = useRef<{ startY: number; startPosition: number; hasMoved: boolean }>(null);

  // A phone's pages have controls up to their 16 px margin, so there it keeps within the margin.
  const isSlim = isMobile && !isOverMap;

  const moveTo = (wanted: number): void => {
    setPosition(onScreen(wanted));
    writeStored(STORAGE_KEY, onScreen(wanted));
  };

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;

    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { startY: event.clientY, startPosition: position, hasMoved: false };
  };

  const onPointerMove = (event: PointerEvent): void => {
    if (!drag.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;

    const distancePx = event.clientY - drag.current.startY;
    drag.current.hasMoved ||= Math.abs(distancePx) > DRAG_THRESHOLD_PX;
    if (!drag.current.hasMoved) return;

    moveTo(drag.current.startPosition + distancePx / trackPx(event.currentTarget));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];

    if (step === undefined) return;

    event.preventDefault();
    moveTo(position + step);
  };

  const onClick = (event: MouseEvent): void => {
    // A screen reader's click has no pointer (`detail` is 0), so it is never the end of a drag.
    if (drag.current?.hasMoved && event.detail > 0) event.preventDefault();
  };

  return (
    <chakra.aside aria-label="Support">
      <Link
        to={links.support(slug)}
        variant="plain"
        aria-label={`Support ${name}`}
        draggable={false}
        {...{ onPointerDown, onPointerMove, onKeyDown, onClick }}
        style={{
          // The tab slides by its own height as it goes, so a long name stays in the window too.
          top: `calc(var(--header-height) + ${position} * (100% - var(--header-height)))`,
          transform: `translateY(${position * -100}%)`,
        }}
        position="fixed"
        right={0}
        zIndex="raised"
        display="flex"
        alignItems="center"
        gap={2}
        w={isSlim ? 4 : 7}
        pt={3.5}
        pb={3.5}
        whiteSpace="nowrap"
        writingMode="vertical-rl"
        touchAction="none"
        userSelect="none"
        bg="accent"
        color="card"
        textStyle={isSlim ? 'fine' : 'caption'}
        lineHeight={1}
        fontWeight={700}
        borderRadius="10px 0 0 10px"
        boxShadow="floating"
      >
        <Heart size={isSlim ? 11 : 14} />
        {isMobile ? 'Support' : `Support ${name}`}
      </Link>
    </chakra.aside>
  );
}
