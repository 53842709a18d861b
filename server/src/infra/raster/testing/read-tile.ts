import { VectorTile } from '@mapbox/vector-tile';
import { PbfReader } from 'pbf';

/** A tile's features as GeoJSON, by Mapbox's own reader. */
export function readTile(bytes: Uint8Array, name: string, { x = 0, y = 0, z = 0 } = {}) {
  const layer = new VectorTile(new PbfReader(bytes)).layers[name];

  return Array.from({ length: layer?.length ?? 0 }, (_, at) =>
    layer.feature(at).toGeoJSON(x, y, z),
  );
}

function isInside(ring: number[][], longitude: number, latitude: number) {
  const crossings = ring.slice(1).filter(([x, y], at) => {
    const [fromX, fromY] = ring[at];

    return (
      y > latitude !== fromY > latitude &&
      longitude < fromX + ((latitude - fromY) / (y - fromY)) * (x - fromX)
    );
  });

  return crossings.length % 2 === 1;
}

/** The properties of the last feature that covers a position. */
export function topmostAt(
  features: ReturnType<typeof readTile>,
  longitude: number,
  latitude: number,
) {
  return features.findLast(({ geometry }) =>
    (geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates).some(
      ([outer, ...holes]) =>
        isInside(outer, longitude, latitude) &&
        !holes.some((hole) => isInside(hole, longitude, latitude)),
    ),
  )?.properties;
}
