import { unpack, zoomAt, type Sheet, type SheetLayer } from '@tern/shared/scene';
import Feature from 'ol/Feature';
import LineString from 'ol/geom/LineString';
import Polygon from 'ol/geom/Polygon';
import VectorLayer from 'ol/layer/Vector';
import VectorImageLayer from 'ol/layer/VectorImage';
import VectorSource from 'ol/source/Vector';
import type { StyleFunction } from 'ol/style/Style';
import { pensFor, type Level, type Pen } from './styles';

/** What colours the water belongs between `lakes` and `shore`. */
export const Z_INDEX = { land: 0, lakes: 10, shore: 20, labels: 30 } as const;

const AREAS: readonly SheetLayer['kind'][] = ['lake', 'shade', 'urban', 'water'];

function geometries({ kind, shapes, stepMeters }: SheetLayer): (Polygon | LineString)[] {
  return shapes.map((shape) => {
    const flat = shape.flatMap((path) => unpack(path, stepMeters));
    if (!AREAS.includes(kind)) return new LineString(flat, 'XY');

    let end = 0;
    const ends = shape.map((path) => (end += path.length));

    return new Polygon(flat, 'XY', ends);
  });
}

function styleOf(pens: readonly Pen[]): StyleFunction {
  return (_, resolution) =>
    pens.filter(({ fromZoom = 0 }) => zoomAt(resolution) >= fromZoom).map((pen) => pen.style);
}

/**
 * Land has thousands of shapes, so it is drawn once as a picture, which slides under a drag. A wider
 * margin would pass the largest canvas that an iPad allows.
 */
function layerFor(level: Level, source: VectorSource): VectorLayer | VectorImageLayer {
  const common = { source, zIndex: Z_INDEX[level], renderBuffer: 16 };

  return level === 'land'
    ? new VectorImageLayer({ ...common, imageRatio: 1.5 })
    : new VectorLayer({ ...common, updateWhileAnimating: true, updateWhileInteracting: true });
}

export interface Ground {
  layers: (VectorLayer | VectorImageLayer)[];
  add: (sheet: Sheet) => void;
}

/** The land and water of the built-in map, empty until sheets are added. */
export function createGround(): Ground {
  const levels = (['land', 'lakes', 'shore'] satisfies Level[]).map((level) => {
    const source = new VectorSource({ wrapX: false });

    return { level, source, layer: layerFor(level, source) };
  });

  const addLayer = (sheetLayer: SheetLayer): void => {
    const shapes = geometries(sheetLayer);

    for (const { level, source } of levels) {
      const pens = pensFor(sheetLayer).filter((pen) => pen.level === level);
      if (pens.length === 0) continue;

      const style = styleOf(pens);
      const features = shapes.map((shape) => new Feature(shape));

      features.forEach((feature) => feature.setStyle(style));
      source.addFeatures(features);
    }
  };

  return {
    layers: levels.map(({ layer }) => layer),
    add: (sheet) => sheet.layers.forEach(addLayer),
  };
}
