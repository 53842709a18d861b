import { bus, useBrand } from '@tern/shared/runtime';
import { OVERLAYS, type Overlay } from '../view/map-state';
import { useMapState } from '../view/use-map-state';

export interface OverlayChoice {
  overlays: Overlay[];
  chosen: Overlay | null;
  /** Choosing the active one turns it off. */
  onChoose: (overlay: Overlay) => void;
}

export function useOverlayChoice(): OverlayChoice {
  const { overlay: chosen, change } = useMapState();
  const { omics, bathymetry } = useBrand().switches;

  return {
    overlays: OVERLAYS.filter(
      (one) => (one !== 'omics' || omics) && (one !== 'bathy' || bathymetry),
    ),
    chosen,
    onChoose: (one) => {
      const overlay = one === chosen ? null : one;

      bus.emit('analytics:event', { name: 'overlay', properties: { overlay: overlay ?? 'none' } });
      // The markers then show what the overlay does.
      change({ overlay }, { parameters: overlay ? { reading: null } : {} });
    },
  };
}
