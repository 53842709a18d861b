import { parameterConfigurationsQuery, platformMarkersQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import { useClock, useQuery } from '@tern/shared/runtime';
import { toPin, type Pin } from '@tern/shared/scene';
import { useMemo } from 'react';
import { useMarkerReading } from './use-marker-reading';
import { usePinFavorites } from './use-pin-favorites';

export interface PinsResult {
  /** Undefined until the platforms and their units are both known. */
  pins: Pin[] | undefined;
  /** Set only when there is nothing to show. A failed refresh keeps the markers. */
  error: Error | null;
  retry: () => void;
}

export function usePins(): PinsResult {
  const clock = useClock();
  const { reading, unit } = useMarkerReading();
  const favorites = usePinFavorites();
  const markers = useQuery(platformMarkersQuery());
  const catalogue = useQuery(parameterConfigurationsQuery());
  const calls = [markers, catalogue];

  const pins = useMemo(() => {
    const pinOf = (platform: PlatformMarker): Pin => {
      const nickname = favorites.get(platform.obs_dataset_id);

      return {
        ...toPin(platform, unit, clock, reading),
        favorite: nickname === undefined ? undefined : { nickname },
      };
    };

    return catalogue.data && markers.data?.map(pinOf);
  }, [markers.data, catalogue.data, reading, unit, clock, favorites]);

  return {
    pins,
    error: calls.find((call) => !call.data && call.error)?.error ?? null,
    retry: () => calls.forEach((call) => void call.refetch()),
  };
}
