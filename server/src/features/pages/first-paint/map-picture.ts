import { markup } from './html';
import { loadPlatform, loadWarnings, readingParts, type PlatformIds } from './load-platform';
import { mapPanel } from './map-panel';
import type { DrawMap } from './static-map';
import type { Picture, Visit } from './visit';

/** What the static map obeys, and what other sites add to a link. Anything else may change the map. */
const HONORED = /^(coords|platform|favorite_platform|reading|utm_\w+|fbclid|gclid)$/;

/** The map, and the readings of the platform that its address opens. */
export async function mapPicture(
  visit: Visit,
  drawMap: DrawMap,
  { isLanding, selected }: { isLanding: boolean; selected: PlatformIds | undefined },
): Promise<Picture | undefined> {
  // The filters' drawer then takes the platform's place.
  if (visit.query.has('editing')) return undefined;

  const isHonored = [...visit.query.keys()].every((name) => HONORED.test(name));
  const [map, facts, warnings] = await Promise.all([
    isHonored && drawMap(visit, { isLanding, selectedId: selected?.obs_dataset_id }),
    selected && loadPlatform(visit, selected),
    selected && loadWarnings(visit, selected),
  ]);
  const panel = facts && warnings && mapPanel(visit, facts, warnings);

  if (!map && !panel) return undefined;

  const until: Picture['until'] = panel ? ['map', ...readingParts(warnings)] : ['map'];

  return { content: markup`<main>${map}${panel}</main>`, until };
}
