import { chakra } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import { useEffect, useState, type ReactElement } from 'react';
import { Slot } from '../screen/slots';
import { WHEN_SHORT, useIsCompact } from '../screen/use-is-compact';
import type { Inset } from '../view/movement';
import { useMapState } from '../view/use-map-state';
import { useWater } from './field/water';
import { isForecast } from './kinds';
import { OverlaysPanel } from './panel/overlays-panel';
import { PhoneLegend } from './panel/phone-legend';
import { Probe } from './probe/probe';
import { TimeSlider } from './slider/time-slider';
import { useForecastTime } from './slider/use-forecast-time';
import { usePlayback } from './slider/use-playback';
import { useOverlay } from './use-overlay';

const PARTICLE_COUNT = 10_000;

/** A phone held sideways has the legend beside the slider. */
const SIDE_BY_SIDE = {
  [WHEN_SHORT]: {
    py: 1,
    '@container (min-width: 580px)': {
      display: 'grid',
      gridAutoFlow: 'column',
      gridAutoColumns: 'minmax(0, 1fr)',
      alignItems: 'center',
      columnGap: 5,
    },
  },
} as const;

export interface OverlaysProps {
  map: OlMap;
  inset: Inset;
  hasBaseMapFailed: boolean;
  /** Told whether an overlay hides the base map's water, or is about to. */
  onCover: (isCovered: boolean) => void;
}

function Controls({ map, inset, onCover }: OverlaysProps): ReactElement {
  const { overlay } = useMapState();
  const isCompact = useIsCompact();
  const clock = useForecastTime();
  const [isPlaying, setIsPlaying] = useState(false);
  const hasTime = isForecast(overlay);

  const shown = useOverlay(map, {
    overlay,
    time: hasTime ? clock.time : clock.now,
    particleCount: PARTICLE_COUNT,
    preloads: isPlaying || !clock.followsClock,
  });
  const isCovered = shown.picture !== undefined || shown.status === 'loading';

  if (isPlaying && !hasTime) setIsPlaying(false);
  usePlayback(isPlaying, clock, shown, () => setIsPlaying(false));
  useEffect(() => onCover(isCovered), [onCover, isCovered]);

  return (
    <>
      <OverlaysPanel shown={shown} />

      {(hasTime || (isCompact && overlay === 'bathy')) && (
        <Slot name="bottom">
          <chakra.section
            aria-label={hasTime ? 'Forecast' : 'Depths'}
            aria-busy={shown.status === 'loading'}
            data-keeps-probe
            layerStyle="floating"
            px={{ base: 3, md: 4 }}
            pt={2}
            pb={{ base: 1.5, md: 2 }}
            css={SIDE_BY_SIDE}
          >
            {isCompact && <PhoneLegend shown={shown} now={clock.now} />}
            {hasTime && (
              <TimeSlider
                overlay={overlay}
                clock={clock}
                isPlaying={isPlaying}
                onPlaying={setIsPlaying}
              />
            )}
          </chakra.section>
        </Slot>
      )}

      <Probe map={map} inset={inset} shown={shown} />
    </>
  );
}

/** Without the shoreline nothing can be drawn. If the base map lacks it too, its Retry serves both. */
export function Overlays(props: OverlaysProps): ReactElement | null {
  const hasShoreline = useWater().isSuccess;

  return props.hasBaseMapFailed && !hasShoreline ? null : <Controls {...props} />;
}
