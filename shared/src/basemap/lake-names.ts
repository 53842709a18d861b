import { fromLonLat } from 'ol/proj';
import type { Spot } from './place-labels';

export interface NamedLake {
  name: string;
  fromZoom: number;
  /** Across the lake, in Web Mercator metres. */
  breadthMeters: number;
  /** Points along its middle, in Web Mercator, with the slope there. Best first. */
  anchors: Spot[];
}

type Row = [name: string, fromZoom: number, breadthKm: number, from: number[], to: number[]];

// Each line runs through open water, from west to east or from south to north.
// prettier-ignore
const ROWS: Row[] = [
  ['Lake Superior',  4,   150, [-88.2, 47.95], [-85.4, 47.25]],
  ['Lake Michigan',  4,   100, [-87.2, 41.95], [-86.75, 44.9]],
  ['Lake Huron',     4,   130, [-82.1, 43.75], [-82.65, 45.55]],
  ['Lake Erie',      4,   70,  [-82.2, 41.8],  [-79.9, 42.5]],
  ['Lake Ontario',   4,   65,  [-79.2, 43.52], [-76.6, 43.65]],
  ['Georgian Bay',   7,   65,  [-80.45, 44.85], [-81.2, 45.65]],
  ['Lake St. Clair', 8.5, 30,  [-82.78, 42.42], [-82.55, 42.41]],
  ['Lake Simcoe',    9,   20,  [-79.43, 44.43], [-79.3, 44.45]],
  ['Lake Nipissing', 8.5, 18,  [-79.95, 46.28], [-79.55, 46.26]],
];

/** Shares of the way along a lake, from its middle outward. */
const SHARES = Array.from(
  { length: 21 },
  (_, step) => 0.5 + (Math.ceil(step / 2) * (-1) ** step) / 20,
);

/** Web Mercator stretches distances by this much at 45° north. */
const STRETCH = Math.SQRT2;

export const NAMED_LAKES: readonly NamedLake[] = ROWS.map(
  ([name, fromZoom, breadthKm, from, to]) => {
    const [x1 = 0, y1 = 0] = fromLonLat(from);
    const [x2 = 0, y2 = 0] = fromLonLat(to);
    const radians = Math.atan((y1 - y2) / (x2 - x1));

    return {
      name,
      fromZoom,
      breadthMeters: breadthKm * 1000 * STRETCH,
      anchors: SHARES.map((share) => ({
        x: x1 + (x2 - x1) * share,
        y: y1 + (y2 - y1) * share,
        radians,
      })),
    };
  },
);

/** Level where the name fits across the lake, and along it otherwise. Failing that, beside it. */
export function lakeSpots(anchors: readonly Spot[], breadthPx: number, widthPx: number): Spot[] {
  const isLevel = widthPx < breadthPx * 0.95;
  // From further out, a name beside one lake would seem to belong to the next.
  const mayStandBeside = !isLevel && breadthPx > 45;
  const beside = breadthPx / 2 + 14;
  const offsets = [
    0,
    -0.2 * breadthPx,
    0.2 * breadthPx,
    ...(mayStandBeside ? [-beside, beside] : []),
  ];

  return offsets.flatMap((offset) =>
    anchors.map(({ x, y, radians }) => ({
      x: x - offset * Math.sin(radians),
      y: y + offset * Math.cos(radians),
      radians: isLevel ? 0 : radians,
    })),
  );
}
