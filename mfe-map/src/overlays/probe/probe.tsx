import { lazyComponent } from '@tern/shared/runtime';
import { Box, LoadBoundary, Loading } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { SpotCard } from '../../popups/spot-card';
import type { Inset } from '../../view/movement';
import type { ShownOverlay } from '../use-overlay';
import { useProbe } from './use-probe';

const ProbeBody = lazyComponent(async () => (await import('./probe-body')).ProbeBody);

const RING = {
  boxSize: 4,
  m: '-8px',
  border: '3px solid',
  borderColor: 'accent',
  borderRadius: 'full',
  boxShadow: '0 0 0 2px white, inset 0 0 0 1.5px white',
  pointerEvents: 'none',
} as const;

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
          <SpotCard key={spot.coordinate.join()} label="This spot" spot={spot} onClose={dismiss}>
            <LoadBoundary name="The forecast" fallback={<Loading />}>
              <ProbeBody spot={spot} shown={shown} />
            </LoadBoundary>
          </SpotCard>
        </>
      )}
    </>
  );
}
