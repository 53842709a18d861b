import { lazyComponent } from '@tern/shared/runtime';
import type { Pin, PinSample } from '@tern/shared/scene';
import { LoadBoundary } from '@tern/shared/ui';
import { useMemo, useState, type ReactNode } from 'react';
import { Slot } from '../screen/slots';
import { useMapState } from '../view/use-map-state';

const OmicsLayer = lazyComponent(async () => (await import('./omics-layer')).OmicsLayer);

/** By obs dataset id. */
export type PinSamples = ReadonlyMap<number, PinSample>;

/**
 * Gives the pins their donuts while the overlay is `omics`. `layer` holds the controls and does the
 * loading, so it must be rendered.
 */
export function useOmicsLayer(shown: Pin[] | undefined): {
  pins: Pin[] | undefined;
  layer: ReactNode;
} {
  const isActive = useMapState().overlay === 'omics';
  const [samples, setSamples] = useState<PinSamples>();

  const pins = useMemo(() => {
    if (!isActive || !samples) return shown;

    return shown?.map((pin) => {
      const sample = samples.get(pin.platform.obs_dataset_id);

      return sample ? { ...pin, sample } : pin;
    });
  }, [isActive, samples, shown]);

  const layer = isActive && (
    <Slot name="panels">
      <LoadBoundary name="The ’omics layer" fallback={null} errorStyle={{ layerStyle: 'floating' }}>
        <OmicsLayer pins={shown ?? []} onSamples={setSamples} />
      </LoadBoundary>
    </Slot>
  );

  return { pins, layer };
}
