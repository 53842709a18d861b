import { frameTime } from '@tern/shared/domain';
import { useMediaQuery } from '@tern/shared/runtime';
import type OlMap from 'ol/Map';
import { useEffect, useRef } from 'react';
import type { Overlay } from '../view/map-state';
import { addFieldLayer, type FieldLayer } from './field/field-layer';
import { isDarkColor } from './field/paint';
import { useWater } from './field/water';
import { isForecast } from './kinds';
import type { FlowStyle } from './particles/draw-flow';
import { addParticleLayer, type ParticleLayer } from './particles/particle-layer';
import { QUANTITIES } from './quantities';
import type { Scale } from './scales';
import type { Source } from './source';
import { useColdWater } from './use-cold-water';
import { useDepthSource } from './use-depth-source';
import { useForecastSource } from './use-forecast-source';
import { useScale } from './use-scale';

/** A current of 10 cm/s moves its particles as a wind of 3 m/s does. */
const CURRENT_GAIN = 30;

const NO_SOURCE: Source = {
  status: 'ready',
  retry: () => undefined,
  picture: undefined,
  simulated: false,
  issuedAt: null,
  isOld: false,
  missing: [],
};

export interface OverlayOptions {
  overlay: Overlay | null;
  /** Any instant in the frame to show. */
  time: number;
  particleCount: number;
  /** Whether to fetch the next frames ahead. */
  preloads?: boolean;
  /** Draws arrows in place of particles, whatever the person's setting for motion. */
  isStill?: boolean;
}

export interface ShownOverlay extends Source {
  overlay: Overlay | null;
  /** The frame's own time. */
  time: number;
  scale: Scale | undefined;
  /** Whether it shows temperatures that all fit the cold scale. */
  isCold: boolean;
}

function flowStyle(overlay: Overlay | null, { top, band, colorOf }: Scale): FlowStyle {
  let darkFrom = 0;

  while (darkFrom < top && !isDarkColor(colorOf(darkFrom + band / 2))) darkFrom += band;
  return { top, darkFrom, gain: overlay === 'water_current' ? CURRENT_GAIN : 1 };
}

/** Draws an overlay on a map for as long as the component is mounted. */
export function useOverlay(map: OlMap, options: OverlayOptions): ShownOverlay {
  const { overlay, particleCount: count, preloads = false } = options;
  const time = frameTime(options.time);
  const isStill = useMediaQuery('(prefers-reduced-motion: reduce)') || options.isStill === true;
  const shore = useWater();
  const water = shore.data;

  const layer = isForecast(overlay) ? QUANTITIES[overlay].layer : undefined;
  const forecast = useForecastSource(layer, time, preloads);
  const depths = useDepthSource(map, water, overlay === 'bathy');
  const source = forecast ?? depths ?? NO_SOURCE;
  const { picture } = source;
  const isTemperature = layer === 'temp';
  const isCold = useColdWater(isTemperature ? picture?.bands : undefined) && isTemperature;
  const scale = useScale(overlay, isCold);
  const layers = useRef<{ field: FieldLayer; particles: ParticleLayer }>(null);

  useEffect(() => {
    const added = { field: addFieldLayer(map), particles: addParticleLayer(map) };

    layers.current = added;
    return () => Object.values(added).forEach(({ remove }) => remove());
  }, [map]);

  useEffect(() => {
    const drawn = water && scale && picture && { water, ...scale, ...picture };

    layers.current?.field.show(drawn);
    layers.current?.particles.show(
      drawn?.flows.length
        ? { ...drawn, style: flowStyle(overlay, drawn), count, isStill }
        : undefined,
    );
  }, [map, overlay, water, scale, picture, count, isStill]);

  const shown = { ...source, overlay, time, scale, isCold };
  if (water || source === NO_SOURCE) return shown;

  const status = shore.isError && !shore.isFetching ? 'failed' : 'loading';
  return {
    ...shown,
    status,
    picture: undefined,
    retry: () => void shore.refetch(),
  };
}
