import { lazyComponent } from '@tern/shared/runtime';
import { Box, LoadBoundary } from '@tern/shared/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { Slot } from '../screen/slots';
import { useIsCompact } from '../screen/use-is-compact';
import { useMapState } from '../view/use-map-state';
import { isForecast } from './kinds';
import type { OverlaysProps } from './overlays';

const Overlays = lazyComponent(async () => (await import('./overlays')).Overlays);

const ERROR_STYLE = {
  layerStyle: 'floating',
  position: 'absolute',
  right: 4,
  top: '120px',
  zIndex: 1,
  py: 4,
} as const;

export interface DeferredOverlaysProps extends OverlaysProps {
  hasPlatforms: boolean;
}

/** Holds the places of the slider and the panel, so that no other control jumps when they come. */
function Room({ hasSlider }: { hasSlider: boolean }): ReactElement {
  const isCompact = useIsCompact();

  return (
    <>
      <Slot name={isCompact ? 'topRight' : 'panels'}>
        <Box w={{ base: 'touch', md: 'control' }} order={1} visibility="hidden" />
      </Slot>
      <Slot name="bottom">
        {hasSlider && <Box h={{ base: '108px', md: '77px' }} visibility="hidden" />}
      </Slot>
    </>
  );
}

/** Asks for neither code nor data until the markers are painted. */
export function DeferredOverlays({ hasPlatforms, ...props }: DeferredOverlaysProps): ReactElement {
  const { map } = props;
  const { overlay } = useMapState();
  const [isTime, setIsTime] = useState(false);

  useEffect(() => {
    if (!hasPlatforms) return;

    // The map's frame places the markers, and the next one starts after they are painted.
    const start = (): void => void requestAnimationFrame(() => setIsTime(true));

    map.once('postrender', start);
    map.render();
    return () => map.un('postrender', start);
  }, [map, hasPlatforms]);

  const room = <Room hasSlider={isForecast(overlay)} />;

  return isTime ? (
    <LoadBoundary name="The overlays" fallback={room} errorStyle={ERROR_STYLE}>
      <Overlays {...props} />
    </LoadBoundary>
  ) : (
    room
  );
}
