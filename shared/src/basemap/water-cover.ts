import type OlMap from 'ol/Map';
import { Z_INDEX } from './ground';

/** Something opaque that colours all of the lakes. */
export interface WaterCover {
  /** At a position in Web Mercator. */
  isDarkAt: (x: number, y: number) => boolean;
}

const PROPERTY = 'waterCover';

/** Under a cover the lakes' shading is not drawn, and their names turn white where it is dark. */
export function setWaterCover(map: OlMap, cover: WaterCover | undefined): void {
  map.set(PROPERTY, cover);

  for (const layer of map.getAllLayers()) {
    if (layer.getZIndex() === Z_INDEX.lakes) layer.setVisible(!cover);
  }
}

export function waterCoverOf(map: OlMap): WaterCover | undefined {
  return map.get(PROPERTY) as WaterCover | undefined;
}
