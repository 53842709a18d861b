import { trajectoriesQuery } from '@tern/shared/api';
import { platformTypeGroup } from '@tern/shared/domain';
import { isUnreachable, useBrand, useQuery, useStore } from '@tern/shared/runtime';
import type { Pin } from '@tern/shared/scene';
import { Button, Flex } from '@tern/shared/ui';
import type OlMap from 'ol/Map';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useMapState } from '../view/use-map-state';
import { createPathLayer } from './path-layer';

export interface PathsProps {
  map: OlMap;
  /** Those that the filters leave. They are known only once the markers have loaded. */
  pins: readonly Pin[];
}

/** Draws where the gliders and drifters have been. All it renders itself is a failure. */
export function Paths({ map, pins }: PathsProps): ReactElement | null {
  const { markerColors } = useBrand().map;
  const { showsPaths } = useMapState();
  const isOffline = useStore(isUnreachable);

  // As text, so that a new reading on a marker does not redraw the paths.
  const wantedIds = pins
    .filter(({ platform }) => showsPaths && platformTypeGroup(platform.platform_type) === 'moving')
    .map(({ platform }) => platform.obs_dataset_id)
    .join();
  const { data, error, refetch } = useQuery({ ...trajectoriesQuery(), enabled: wantedIds !== '' });

  const voyages = useMemo(() => {
    const ids = new Set(wantedIds.split(',').map(Number));

    return data?.features.filter(({ properties }) => ids.has(properties.obs_dataset_id)) ?? [];
  }, [data, wantedIds]);

  useEffect(() => {
    if (voyages.length === 0) return;

    const layer = createPathLayer(voyages, markerColors);

    map.addLayer(layer);
    return () => void map.removeLayer(layer);
  }, [map, voyages, markerColors]);

  // Offline, the site's notice says why, and leaves the map to the markers.
  if (data || !error || wantedIds === '' || isOffline) return null;

  return (
    <Flex
      role="status"
      layerStyle="floating"
      alignItems="center"
      gap={1}
      pl={3}
      textStyle="caption"
    >
      The paths could not be loaded.
      <Button variant="ghost" aria-label="Retry the paths" onClick={() => void refetch()}>
        Retry
      </Button>
    </Flex>
  );
}
