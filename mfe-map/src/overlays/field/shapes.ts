import { containsXY, createOrUpdateFromFlatCoordinates, type Extent } from 'ol/extent';
import MVT from 'ol/format/MVT';
import { linearRingContainsXY } from 'ol/geom/flat/contains';

/** Rings in Web Mercator. A point is inside if an odd number of them hold it. */
export interface Shape {
  flat: number[];
  /** Where in `flat` each ring ends. */
  ends: number[];
  extent: Extent;
}

/** An area whose values lie in a range. A hexagon's range is one depth. */
export interface Band extends Shape {
  min: number;
  max: number;
}

export function toShape(flat: number[], ends: number[]): Shape {
  return { flat, ends, extent: createOrUpdateFromFlatCoordinates(flat, 0, flat.length, 2) };
}

export function holds({ flat, ends, extent }: Shape, [x = 0, y = 0]: number[]): boolean {
  if (!containsXY(extent, x, y)) return false;

  const around = ends.filter((end, at) =>
    linearRingContainsXY(flat, ends[at - 1] ?? 0, end, 2, x, y),
  );
  return around.length % 2 === 1;
}

/** Bands are stacked, so the one that shows is the last. */
export function bandAt(bands: readonly Band[], coordinate: number[]): Band | undefined {
  return bands.findLast((band) => holds(band, coordinate));
}

/** The contours or hexagons of a vector tile that covers `extent`. */
export function readBands(tile: ArrayBuffer, extent: Extent): Band[] {
  return new MVT().readFeatures(tile, { extent, featureProjection: 'EPSG:3857' }).map((feature) => {
    const {
      depth = NaN,
      min = depth,
      max = depth,
    } = feature.getProperties() as Partial<Record<string, number>>;

    return { ...toShape(feature.getFlatCoordinates(), feature.getEnds() ?? []), min, max };
  });
}
