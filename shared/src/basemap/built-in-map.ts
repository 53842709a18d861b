import type { Sheet, SheetName } from '@tern/shared/scene';
import type OlMap from 'ol/Map';
import { createGround } from './ground';
import { createLabelLayer, type LabelOptions } from './label-layer';
import { fetchSheet } from './sheets';
import { waterCoverOf } from './water-cover';

const DETAIL_FROM_ZOOM = 7.5;

export interface BuiltInMapOptions extends Omit<LabelOptions, 'towns' | 'isDarkAt'> {
  onLakes: () => void;
  /** All that the first view needs is on the map. */
  onLoad: () => void;
  onError: () => void;
}

/** Draws Tern's own map: the lakes first, then the land, and detail once someone zooms in. */
export function showBuiltInMap(
  map: OlMap,
  { onLakes, onLoad, onError, ...labelOptions }: BuiltInMapOptions,
): () => void {
  let towns: Sheet['towns'] = [];
  const ground = createGround();
  const labels = createLabelLayer({
    ...labelOptions,
    towns: () => towns,
    isDarkAt: (x, y) => waterCoverOf(map)?.isDarkAt(x, y) ?? false,
  });
  const layers = [...ground.layers, labels];

  const load = async (name: SheetName): Promise<void> => {
    const sheet = await fetchSheet(name);

    towns = [...towns, ...sheet.towns];
    ground.add(sheet);
  };
  const overview = load('lakes')
    .then(onLakes)
    .then(() => load('land'));

  let loading = overview;

  const loadDetailIfClose = (): void => {
    if ((map.getView().getZoom() ?? 0) < DETAIL_FROM_ZOOM) return;

    map.un('moveend', loadDetailIfClose);
    loading = overview.then(() => load('detail'));
    loading.catch(onError);
  };

  layers.forEach((layer) => map.addLayer(layer));
  map.on('moveend', loadDetailIfClose);
  loadDetailIfClose();
  loading.then(onLoad, onError);

  return () => {
    map.un('moveend', loadDetailIfClose);
    layers.forEach((layer) => map.removeLayer(layer));
  };
}
