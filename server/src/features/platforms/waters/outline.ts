/** Longitude and latitude, in degrees. */
type Point = readonly [number, number];

export interface Outline {
  /** An area's paths are its shore and its islands. Otherwise they are a river's centre line. */
  isArea: boolean;
  paths: Point[][];
}

/** On a sphere of the Earth's mean radius, 6371 km. */
const KM_PER_DEGREE = 111.195;

/** A packed path holds its first point, then each point's offset from the one before. */
export function unpackPath(packed: readonly number[], stepsPerDegree: number): Point[] {
  const points: Point[] = [];
  let [x, y] = [0, 0];

  for (let at = 0; at < packed.length; at += 2) {
    x += packed[at] ?? 0;
    y += packed[at + 1] ?? 0;
    points.push([x / stepsPerDegree, y / stepsPerDegree]);
  }

  return points;
}

function squaredDistanceFromOrigin(ax: number, ay: number, bx: number, by: number): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.min(1, Math.max(0, -(ax * dx + ay * dy) / (dx * dx + dy * dy)));

  return (ax + along * dx) ** 2 + (ay + along * dy) ** 2;
}

/** Zero inside an area. It treats the Earth as flat around the point: within 1% up to 100 km. */
export function distanceToOutlineKm(outline: Outline, latitude: number, longitude: number): number {
  const shrink = Math.cos((latitude * Math.PI) / 180);
  let nearestSquared = Infinity;
  let isInside = false;

  for (const path of outline.paths) {
    let [ax, ay] = [NaN, NaN];

    for (const point of path) {
      const [bx, by] = [(point[0] - longitude) * shrink, point[1] - latitude];

      if (!Number.isNaN(ax)) {
        nearestSquared = Math.min(nearestSquared, squaredDistanceFromOrigin(ax, ay, bx, by));

        // A ray going east from a point inside crosses the shore an odd number of times.
        if (ay > 0 !== by > 0 && ax - (ay * (bx - ax)) / (by - ay) > 0) isInside = !isInside;
      }

      [ax, ay] = [bx, by];
    }
  }

  return outline.isArea && isInside ? 0 : Math.sqrt(nearestSquared) * KM_PER_DEGREE;
}
