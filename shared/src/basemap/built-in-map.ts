import type OlMap from 'ol/Map';
import { createGround } from './ground';
import { createLabelLayer, type LabelOptions } from './label-layer';
import { fetchSheet, type Sheet, type SheetName } from './sheets';

const DETAIL_FROM_ZOOM = 7.5;

export interface BuiltInMapOptions extends Omit<LabelOptions, 'towns'> {
  onError: () => void;
}

/** Draws Tern's own map: the lakes first, then the land, and detail once someone zooms in. */
export function showBuiltInMap(
  map: OlMap,
  { onError, ...labelOptions }: BuiltInMapOptions,
): () => void {
  let towns: Sheet['towns'] = [];
  const ground = createGround();
  const layers = [...ground.layers, createLabelLayer({ ...labelOptions, towns: () => towns })];

  const load = async (name: SheetName): Promise<void> => {
    const sheet = await fetchSheet(name);

    towns = [...towns, ...sheet.towns];
    ground.add(sheet);
  };
  const overview = load('lakes').then(() => load('land'));

  const loadDetailIfClose = (): void => {
    if ((map.getView().getZoom() ?? 0) < DETAIL_FROM_ZOOM) return;

    map.un('moveend', loadDetailIfClose);
    overview.then(() => load('detail')).catch(onError);
  };

  overview.catch(onError);
  layers.forEach((layer) => map.addLayer(layer));
  map.on('moveend', loadDetailIfClose);
  loadDetailIfClose();

  return () => {
    map.un('moveend', loadDetailIfClose);
    layers.forEach((layer) => map.removeLayer(layer));
  };
}
