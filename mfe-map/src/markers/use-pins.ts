import { parameterConfigurationsQuery, platformMarkersQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import { HEADLINES, displayUnit, type Unit } from '@tern/shared/domain';
import { findConfiguration, useFavorites } from '@tern/shared/platform';
import { useClock, usePreferences, useQuery } from '@tern/shared/runtime';
import { useMemo } from 'react';
import { toPin, type Pin } from './pins';

export interface PinsResult {
  /** Undefined until the platforms and their units are both known. */
  pins: Pin[] | undefined;
  unit: Unit | undefined;
  /** Set only when there is nothing to show. A failed refresh keeps the markers. */
  error: Error | null;
  retry: () => void;
}

export function usePins(): PinsResult {
  const clock = useClock();
  const preferences = usePreferences();
  const favorites = useFavorites();
  const markers = useQuery(platformMarkersQuery());
  const catalogue = useQuery(parameterConfigurationsQuery());
  const calls = [markers, catalogue];

  const { pins, unit } = useMemo(() => {
    const water = catalogue.data && findConfiguration(catalogue.data, HEADLINES.water);
    const waterUnit = water && displayUnit(water, preferences);
    const pinOf = (platform: PlatformMarker): Pin => {
      const nickname = favorites.get(platform.obs_dataset_id);

      return {
        ...toPin(platform, waterUnit, clock),
        favorite: nickname === undefined ? undefined : { nickname },
      };
    };

    return { pins: catalogue.data && markers.data?.map(pinOf), unit: waterUnit };
  }, [markers.data, catalogue.data, preferences, clock, favorites]);

  return {
    pins,
    unit,
    error: calls.find((call) => !call.data && call.error)?.error ?? null,
    retry: () => calls.forEach((call) => void call.refetch()),
  };
}
