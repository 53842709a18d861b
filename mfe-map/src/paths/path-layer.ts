import type { Obstacle } from '@tern/shared/basemap';
import type { Brand, Trajectories } from '@tern/shared/contract';
import { eventStatus } from '@tern/shared/domain';
import { getCenter, getHeight, getWidth, type Extent } from 'ol/extent';
import Feature from 'ol/Feature';
import LineString from 'ol/geom/LineString';
import VectorLayer from 'ol/layer/Vector';
import type OlMap from 'ol/Map';
import { fromLonLat } from 'ol/proj';
import VectorSource from 'ol/source/Vector';
import Stroke from 'ol/style/Stroke';
import Style from 'ol/style/Style';
import { smooth, type Point } from './smooth';

/** Over the lakes, their overlays and the shore, and under the names. */
const Z_INDEX = 25;

const EXTENTS = 'pathExtents';

export const OUTAGE_EDGE = '#5C4300';

/** Keeps a line clear on any colour of water. */
const CASING = new Style({ stroke: new Stroke({ color: '#FFFFFFD9', width: 5 }) });

/** Yellow is faint against white, so an outage has a dark edge. */
const OUTAGE_CASING = new Style({ stroke: new Stroke({ color: OUTAGE_EDGE, width: 5 }) });

/** Each voyage as a smooth line, in the colour of its platform's event. */
export function createPathLayer(
  voyages: Trajectories['features'],
  colors: Brand['map']['markerColors'],
): VectorLayer {
  const features = voyages.map(({ geometry, properties }) => {
    const positions = geometry.coordinates.map((position) => fromLonLat(position) as Point);
    const feature = new Feature(new LineString(smooth(positions)));
    const status = eventStatus(properties.platform_event);
    const color = colors[status];
    const casing = status === 'unavailable' ? OUTAGE_CASING : CASING;

    feature.setStyle([casing, new Style({ stroke: new Stroke({ color, width: 2.5 }), zIndex: 1 })]);
    return feature;
  });

  return new VectorLayer({
    className: 'paths',
    zIndex: Z_INDEX,
    properties: { [EXTENTS]: features.map((path) => path.getGeometry()?.getExtent()) },
    source: new VectorSource({ features }),
  });
}

/** Where the paths are in this frame, so that the names of the lakes can stand beside them. */
export function pathBoxes(map: OlMap): Obstacle[] {
  const metersPerPixel = map.getView().getResolution() ?? 1;

  return map
    .getAllLayers()
    .flatMap((layer) => (layer.get(EXTENTS) as Extent[] | undefined) ?? [])
    .map((extent) => {
      const [x = 0, y = 0] =
        (map.getPixelFromCoordinate(getCenter(extent)) as number[] | null) ?? [];
      const width = getWidth(extent) / metersPerPixel;

      return { x, y, width, height: getHeight(extent) / metersPerPixel, isSoft: true };
    });
}
