import { Box, Button } from '@tern/shared/ui';
import { X } from 'lucide-react';
import type { CSSProperties, KeyboardEvent, ReactElement, ReactNode } from 'react';

const WIDTH_PX = 312;
const HEIGHT_PX = 340;
const GAP_PX = 14;
const TOP_BAR_PX = 56;

export interface SpotCardProps {
  label: string;
  /** In the window. */
  spot: { x: number; y: number };
  /** How far it keeps from the spot. */
  gapPx?: number;
  onClose: () => void;
  children: ReactNode;
}

/** Above or below its spot, or beside it in a window too short for either. */
function placeBy({ x, y }: SpotCardProps['spot'], gapPx: number): CSSProperties {
  const [above, below] = [y - TOP_BAR_PX - GAP_PX - gapPx, innerHeight - y - GAP_PX - gapPx];
  const within = (left: number): number =>
    Math.max(GAP_PX, Math.min(left, innerWidth - WIDTH_PX - GAP_PX));

  if (Math.max(above, below) < HEIGHT_PX && innerWidth > 2 * WIDTH_PX) {
    const left = within(x > innerWidth / 2 ? x - WIDTH_PX - gapPx : x + gapPx);

    return { left, top: TOP_BAR_PX + GAP_PX, maxHeight: above + below + 2 * gapPx };
  }

  const left = within(x - WIDTH_PX / 2);
  return above > below
    ? { left, bottom: innerHeight - y + gapPx, maxHeight: above }
    : { left, top: y + gapPx, maxHeight: below };
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** A popup by a spot on the map. It takes the focus, and Escape closes it. */
export function SpotCard({
  label,
  spot,
  gapPx = GAP_PX,
  onClose,
  children,
}: SpotCardProps): ReactElement {
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;

    event.preventDefault();
    onClose();
  };

  return (
    <Box
      ref={takeFocus}
      role="dialog"
      aria-label={label}
      data-keeps-probe
      tabIndex={-1}
      layerStyle="floating"
      position="fixed"
      zIndex="dropdown"
      w={`${WIDTH_PX}px`}
      px={4}
      py={3}
      overflowY="auto"
      outline="none"
      style={placeBy(spot, gapPx)}
      onKeyDown={closeOnEscape}
    >
      <Button
        variant="ghost"
        shape="icon"
        position="absolute"
        top={1}
        right={1}
        aria-label="Close"
        onClick={onClose}
      >
        <X size={18} />
      </Button>
      {children}
    </Box>
  );
}
