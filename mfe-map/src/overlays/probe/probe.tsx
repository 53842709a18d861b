import { lazyComponent } from '@tern/shared/runtime';
import { Box, Button, LoadBoundary, Loading } from '@tern/shared/ui';
import { X } from 'lucide-react';
import type OlMap from 'ol/Map';
import type { CSSProperties, KeyboardEvent, ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Inset } from '../../view/movement';
import type { ShownOverlay } from '../use-overlay';
import { useProbe, type Spot } from './use-probe';

const ProbeBody = lazyComponent(async () => (await import('./probe-body')).ProbeBody);

const WIDTH_PX = 312;
const HEIGHT_PX = 340;
const GAP_PX = 14;
const TOP_BAR_PX = 56;

const RING = {
  boxSize: 4,
  m: '-8px',
  border: '3px solid',
  borderColor: 'accent',
  borderRadius: 'full',
  boxShadow: '0 0 0 2px white, inset 0 0 0 1.5px white',
  pointerEvents: 'none',
} as const;

/** Above or below its spot, or beside it in a window too short for either. */
function placeBy({ x, y }: Spot): CSSProperties {
  const [above, below] = [y - TOP_BAR_PX - 2 * GAP_PX, innerHeight - y - 2 * GAP_PX];
  const within = (left: number): number =>
    Math.max(GAP_PX, Math.min(left, innerWidth - WIDTH_PX - GAP_PX));

  if (Math.max(above, below) < HEIGHT_PX && innerWidth > 2 * WIDTH_PX) {
    const left = within(x > innerWidth / 2 ? x - WIDTH_PX - GAP_PX : x + GAP_PX);

    return { left, top: TOP_BAR_PX + GAP_PX, maxHeight: above + below + 2 * GAP_PX };
  }

  const left = within(x - WIDTH_PX / 2);
  return above > below
    ? { left, bottom: innerHeight - y + GAP_PX, maxHeight: above }
    : { left, top: y + GAP_PX, maxHeight: below };
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

export interface ProbeProps {
  map: OlMap;
  inset: Inset;
  shown: ShownOverlay;
}

/** The popup of the water that was chosen, and the sight that shows a keyboard's user where that is. */
export function Probe({ map, inset, shown }: ProbeProps): ReactElement {
  const [spot, close] = useProbe(map);
  const viewport = map.getViewport();

  const dismiss = (): void => {
    close();
    map.getTargetElement()?.focus();
  };

  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;

    event.preventDefault();
    dismiss();
  };

  return (
    <>
      {viewport &&
        createPortal(
          <Box
            {...RING}
            position="absolute"
            display="none"
            css={{ ':focus-visible > * > &': { display: 'block' } }}
            style={{
              left: `calc(50% + ${inset.left / 2}px)`,
              top: `calc(50% - ${inset.bottom / 2}px)`,
            }}
          />,
          viewport,
        )}

      {spot && (
        <>
          <Box {...RING} position="fixed" zIndex={1} style={{ left: spot.x, top: spot.y }} />
          <Box
            key={spot.coordinate.join()}
            ref={takeFocus}
            role="dialog"
            aria-label="This spot"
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
            style={placeBy(spot)}
            onKeyDown={closeOnEscape}
          >
            <Button
              variant="ghost"
              shape="icon"
              position="absolute"
              top={1}
              right={1}
              aria-label="Close"
              onClick={dismiss}
            >
              <X size={18} />
            </Button>
            <LoadBoundary name="The forecast" fallback={<Loading />}>
              <ProbeBody spot={spot} shown={shown} />
            </LoadBoundary>
          </Box>
        </>
      )}
    </>
  );
}
