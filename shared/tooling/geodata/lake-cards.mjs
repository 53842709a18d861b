const GREAT_LAKES = ['erie', 'huron', 'michigan', 'ontario', 'superior'];

/** Each lake is fitted into a square of this side. */
const SIDE = 200;
/** Points closer than this to the one before, and islands with few points left, would not show. */
const LEAST_STEP = 3;
const LEAST_POINTS = 5;

function unpack(packed) {
  let [x, y] = [0, 0];

  return Array.from({ length: packed.length / 2 }, (_, index) => [
    (x += packed[2 * index]),
    (y += packed[2 * index + 1]),
  ]);
}

function thin(ring) {
  const kept = [ring[0]];

  for (const [x, y] of ring) {
    const [lastX, lastY] = kept.at(-1);

    if (Math.hypot(x - lastX, y - lastY) >= LEAST_STEP) kept.push([x, y]);
  }
  return kept;
}

function card(rings, stepsPerDegree) {
  const [xs, ys] = [0, 1].map((axis) => rings.flat().map((point) => point[axis]));
  const [west, south, east, north] = [
    Math.min(...xs),
    Math.min(...ys),
    Math.max(...xs),
    Math.max(...ys),
  ];
  const squeeze = Math.cos(((south + north) / 2 / stepsPerDegree) * (Math.PI / 180));
  const scale = SIDE / Math.max((east - west) * squeeze, north - south);
  const place = ([x, y]) => [
    Math.round((x - west) * squeeze * scale),
    Math.round((north - y) * scale),
  ];

  return {
    viewBox: `0 0 ${place([east, south]).join(' ')}`,
    path: rings
      .map((ring) => thin(ring.map(place)))
      .filter((ring) => ring.length >= LEAST_POINTS)
      .map((ring) => `M${ring.join(' ')}Z`)
      .join(''),
  };
}

/** The outlines on the map's lake cards, as SVG paths, from those of `deriveWaters`. */
export function deriveLakeCards({ waters, stepsPerDegree }) {
  const cards = GREAT_LAKES.map((name) => {
    const parts = waters.filter(({ bodyOfWater }) => bodyOfWater === `lake-${name}`);

    return [
      `lake-${name}`,
      card(
        parts.flatMap(({ paths }) => paths.map(unpack)),
        stepsPerDegree,
      ),
    ];
  });

  return Object.fromEntries(cards);
}
