import { mapshaper, scratchLayer } from './sources.mjs';

/**
 * How many bands each lake gets, and how far from shore the last begins. Deeper lakes get more
 * bands, and so darker tones. This is ornament: it follows the shore, not the lake bed.
 */
const SHADING = {
  'lake-superior': { bands: 10, reachKm: 52 },
  'lake-michigan': { bands: 9, reachKm: 48 },
  'lake-huron': { bands: 8, reachKm: 48 },
  'lake-ontario': { bands: 8, reachKm: 29 },
  'lake-erie': { bands: 5, reachKm: 31 },
  'lake-st-clair': { bands: 1, reachKm: 4 },
  'lake-simcoe': { bands: 2, reachKm: 6 },
  'lake-nipissing': { bands: 1, reachKm: 3 },
};

/** Above 1, bands crowd toward the shore, as contours do on a real slope. */
const STEEPNESS = 1.35;

function band(file, distanceKm) {
  // Going further in and then back out rounds the spikes that an inward buffer leaves.
  const roundingKm = Math.min(distanceKm / 3, 4);

  return mapshaper(
    file,
    `-buffer radius=-${distanceKm + roundingKm}km`,
    // An inward buffer can leave stray pieces on land.
    `-clip ${file}`,
    `-buffer radius=${roundingKm}km`,
    `-smooth ${2 + distanceKm * 0.7}km no-corners`,
    '-filter-islands min-area=25km2',
    '-simplify dp interval=50',
    '-proj webmercator',
  );
}

/** For each tone, from light to dark, the areas that take it. */
export function deriveShading(lakes) {
  const tones = [];

  for (const lake of lakes) {
    const { bands = 0, reachKm } = SHADING[lake.properties.slug] ?? {};
    const file = scratchLayer('lake', [lake]);

    for (let tone = 0; tone < bands; tone += 1) {
      const distanceKm = reachKm * ((tone + 1) / bands) ** STEEPNESS;

      tones[tone] = [...(tones[tone] ?? []), ...band(file, distanceKm)];
    }
  }

  return tones;
}
