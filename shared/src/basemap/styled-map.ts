import { apply } from 'ol-mapbox-style';
import LayerGroup from 'ol/layer/Group';

/** The layers of a MapLibre or Mapbox style. This file is large, so it is loaded on demand. */
export async function loadStyledMap(styleUrl: string): Promise<LayerGroup> {
  const group = new LayerGroup();

  await apply(group, styleUrl);
  return group;
}
