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

/** The track ends above the map's corner controls, which on a phone rise with its sheet. */
const TRACK_FOOT = { base: '420px', md: '248px' };

/** On an upright phone it begins under the map's top row of buttons. */
const TRACK_HEAD = { '@media (max-width: 767px) and (min-height: 481px)': { mt: '60px' } } as const;

const LOOK = {
  variant: 'plain',
  display: 'flex',
  alignItems: 'center',
  gap: 2,
  whiteSpace: 'nowrap',
  bg: 'accent',
  color: 'card',
  fontWeight: 700,
} as const;

/** Where the tab is on its track: 0 at the head, 1 at the foot. */
function onScreen(position: number): number {
  return Math.min(0.98, Math.max(0.02, position));
}

function trackPx(tab: Element): number {
  return Math.max(1, (tab.parentElement?.clientHeight ?? 0) - tab.clientHeight);
}

/** On a desktop it starts below the map's overlay panel. */
function startPosition(isMobile: boolean): number {
  const stored = readStored(STORAGE_KEY);
  const first = isMobile ? 0.38 : 0.72;

  return typeof stored === 'number' ? onScreen(stored) : first;
}

/** A link at the window's edge. Dragging, or the up and down keys, move it out of the way. */
function EdgeTab(): ReactElement {
  const { name, slug } = useBrand();
  const isMobile = useIsMobile();
  const [position, setPosition] = useState(() => startPosition(isMobile));
  const drag = useRef<{ startY: number; startPosition: number; hasMoved: boolean }>(null);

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
    <chakra.aside
      aria-label="Support"
      position="fixed"
      top="var(--header-height)"
      right={0}
      bottom={TRACK_FOOT}
      zIndex="raised"
      display="grid"
      pointerEvents="none"
      css={TRACK_HEAD}
      style={{ gridTemplateRows: `${position}fr max-content ${1 - position}fr` }}
    >
      <Link
        {...LOOK}
        to={links.support(slug)}
        aria-label={`Support ${name}`}
        draggable={false}
        {...{ onPointerDown, onPointerMove, onKeyDown, onClick }}
        position="relative"
        gridRow={2}
        w={7}
        pt={3.5}
        pb={3.5}
        writingMode="vertical-rl"
        pointerEvents="auto"
        touchAction="none"
        userSelect="none"
        textStyle="caption"
        lineHeight={1}
        borderRadius="10px 0 0 10px"
        boxShadow="floating"
        // Makes the target as wide as a finger needs.
        _before={
          isMobile
            ? { content: '""', position: 'absolute', inset: '0 0 0 auto', w: 'touch' }
            : undefined
        }
      >
        <Heart size={14} />
        {isMobile ? 'Support' : `Support ${name}`}
      </Link>
    </chakra.aside>
  );
}

/** It would show at the foot of the window, and be pushed away by what comes. */
const UNSEEN_WHILE_LOADING = {
  'body:has(main [data-loading]) &': { visibility: 'hidden' },
} as const;

function FootTab(): ReactElement {
  const { name, slug } = useBrand();

  return (
    <chakra.aside aria-label="Support" alignSelf="center" mt={4} css={UNSEEN_WHILE_LOADING}>
      <Link
        {...LOOK}
        to={links.support(slug)}
        h="touch"
        px={5}
        textStyle="small"
        borderTopRadius="control"
      >
        <Heart size={16} /> Support {name}
      </Link>
    </chakra.aside>
  );
}

/** A phone's pages have controls up to their margin, which is too narrow to hold a finger's target. */
export function SupportTab({ isOverMap }: { isOverMap: boolean }): ReactElement {
  return useIsMobile() && !isOverMap ? <FootTab /> : <EdgeTab />;
}
