import { bathymetryQuery } from '@tern/shared/api';
import { zoomAt } from '@tern/shared/basemap';
import { GREAT_LAKES } from '@tern/shared/domain';
import { keepPreviousData, useQuery } from '@tern/shared/runtime';
import { intersects } from 'ol/extent';
import type OlMap from 'ol/Map';
import { createXYZ } from 'ol/tilegrid';
import { useEffect, useState } from 'react';
import { readBands, type Shape } from './field/shapes';
import { FILE_CACHING, fetchFile } from './files';
import type { Picture } from './frames';
import { BLANK, type Source } from './source';

const TILES = createXYZ({ tileSize: 512 });

/** The tiles in view that may have water, as 'z/x/y z/x/y'. */
function tilesInView(map: OlMap, water: readonly Shape[], maxZoom: number): string {
  const { extent, viewState } = map.getView().getViewStateAndExtent();
  // The tiles are 512 px, so their zoom is one less than OpenLayers'.
  const zoom = Math.min(Math.max(Math.floor(zoomAt(viewState.resolution) + 1e-6) - 1, 0), maxZoom);
  const names: string[] = [];

  TILES.forEachTileCoord(extent, zoom, (tile) => {
    const area = TILES.getTileCoordExtent(tile);

    if (water.some((lake) => intersects(lake.extent, area))) names.push(tile.join('/'));
  });
  return names.join(' ');
}

async function loadTiles(template: string, names: string): Promise<Picture> {
  const tiles = names
    .split(' ')
    .filter(Boolean)
    .map(async (name) => {
      const [z = 0, x = 0, y = 0] = name.split('/').map(Number);
      const path = template.replace('{z}', `${z}`).replace('{x}', `${x}`).replace('{y}', `${y}`);
      const reply = await fetchFile(path);

      return readBands(await reply.arrayBuffer(), TILES.getTileCoordExtent([z, x, y]));
    });

  return { bands: (await Promise.all(tiles)).flat().sort((a, b) => a.min - b.min), flows: [] };
}

/** The depth hexagons of the place where the map last came to rest. */
export function useDepthSource(
  map: OlMap,
  water: readonly Shape[] | undefined,
  isOn: boolean,
): Source | undefined {
  const about = useQuery({ ...bathymetryQuery(), enabled: isOn });
  const template = isOn ? about.data?.tiles : undefined;
  const maxZoom = template ? about.data?.max_zoom : undefined;
  const [names, setNames] = useState<string>();

  useEffect(() => {
    if (!water || maxZoom === undefined) return;

    const look = (): void => setNames(tilesInView(map, water, maxZoom));

    map.on('moveend', look);
    map.once('postrender', look);
    map.render();

    return () => {
      map.un('moveend', look);
      map.un('postrender', look);
    };
  }, [map, water, maxZoom]);

  const tiles = useQuery({
    ...FILE_CACHING,
    queryKey: ['overlay', template, names],
    queryFn: () => loadTiles(template ?? '', names ?? ''),
    enabled: Boolean(template) && names !== undefined,
    placeholderData: keepPreviousData,
  });

  if (!isOn) return undefined;

  const isReady = template === null || (tiles.isSuccess && !tiles.isPlaceholderData);
  const failed = [about, tiles].find((query) => query.isError && !query.isFetching);
  const waiting = failed ? 'failed' : 'loading';

  return {
    status: isReady ? 'ready' : waiting,
    retry: () => void failed?.refetch(),
    picture: template ? (tiles.isError ? BLANK : tiles.data) : undefined,
    simulated: about.data?.simulated ?? false,
    issuedAt: null,
    isOld: false,
    missing: template === null ? GREAT_LAKES : [],
  };
}
