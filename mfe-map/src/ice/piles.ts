import type { IceReport } from '@tern/shared/contract';
import { containsCoordinate, type Extent } from 'ol/extent';
import { fromLonLat } from 'ol/proj';

/** Reports that share one marker, which stands at the first of them. */
export interface Pile {
  /** In Web Mercator. */
  coordinate: number[];
  reports: [IceReport, ...IceReport[]];
}

/** The room that the widest marker needs. */
const WIDTH_PX = 124;
const HEIGHT_PX = 48;

/** Those in view, with no two markers overlapping. The reports keep their order. */
export function pileUp(
  reports: readonly IceReport[],
  view: Extent,
  metersPerPixel: number,
): Pile[] {
  const piles: Pile[] = [];

  for (const report of reports) {
    const coordinate = fromLonLat([report.longitude, report.latitude]);
    if (!containsCoordinate(view, coordinate)) continue;

    const [x = 0, y = 0] = coordinate;
    const pile = piles.find(
      ({ coordinate: [pileX = 0, pileY = 0] }) =>
        Math.abs(x - pileX) < WIDTH_PX * metersPerPixel &&
        Math.abs(y - pileY) < HEIGHT_PX * metersPerPixel,
    );

    if (pile) pile.reports.push(report);
    else piles.push({ coordinate, reports: [report] });
  }
  return piles;
}
