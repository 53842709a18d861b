import type { Place } from '@tern/shared/contract';
import {
  MATCH,
  compareText,
  createSearch,
  distanceMeters,
  placeLabel,
  waterName,
  type Found,
  type SearchSort,
} from '@tern/shared/domain';
import type { Platform } from '../platforms';

const NEARBY_METERS = 30_000;
const MOST_NEARBY = 5;
const MOST_PLACES = 20;

export interface PlatformHit {
  kind: 'platform';
  platform: Platform;
  near?: { place: string; distance_meters: number };
}

export type Hit = PlatformHit | { kind: 'location'; place: Place };

export function findByName(
  platforms: readonly Platform[],
  nicknames: ReadonlyMap<number, string | null>,
  text: string,
): Found<Platform>[] {
  const find = createSearch(platforms, (one) => [
    one.org_platform_id,
    one.platform_name,
    one.ndbc_id ?? '',
    nicknames.get(one.obs_dataset_id) ?? '',
  ]);

  return find(text).sort(
    (a, b) => a.match - b.match || compareText(a.item.platform_name, b.item.platform_name),
  );
}

/** The station at Put-in-Bay is called South Bass Island, so a place also finds what stands there. */
function platformsAt(place: Place, platforms: readonly Platform[]): PlatformHit[] {
  const onWater = platforms.filter((one) => waterName(one.body_of_water) === place.name);
  if (onWater.length > 0) {
    return onWater
      .sort((a, b) => compareText(a.platform_name, b.platform_name))
      .map((platform) => ({ kind: 'platform', platform }));
  }

  return platforms
    .map((platform) => ({ platform, meters: distanceMeters(place, platform) }))
    .filter(({ meters }) => meters <= NEARBY_METERS)
    .sort((a, b) => a.meters - b.meters)
    .slice(0, MOST_NEARBY)
    .map(({ platform, meters }) => ({
      kind: 'platform',
      platform,
      near: { place: placeLabel(place), distance_meters: Math.round(meters) },
    }));
}

/** Platforms by name, then the place that was meant and what stands there, then other places. */
export function rankHits(
  named: readonly Found<Platform>[],
  places: readonly Found<Place>[],
  platforms: readonly Platform[],
): Hit[] {
  const byName = named.map(({ item }): Hit => ({ kind: 'platform', platform: item }));
  const locations = places
    .slice(0, MOST_PLACES)
    .map(({ item }): Hit => ({ kind: 'location', place: item }));

  const [best] = places;
  const isMeant =
    best && (best.match === MATCH.whole || best.match === MATCH.typo || places.length === 1);
  if (!isMeant) return [...byName, ...locations];

  const taken = new Set(named.map(({ item }) => item));
  const there = platformsAt(
    best.item,
    platforms.filter((one) => !taken.has(one)),
  );

  return [...byName, ...locations.slice(0, 1), ...there, ...locations.slice(1)];
}

/** Sorted by name, the platforms stand together, before the places. */
export function sortHits(hits: readonly Hit[], sort: SearchSort): readonly Hit[] {
  if (sort === 'relevance') return hits;

  const direction = sort === 'name_asc' ? 1 : -1;
  const platforms = hits
    .filter((hit) => hit.kind === 'platform')
    .sort((a, b) => direction * compareText(a.platform.platform_name, b.platform.platform_name));

  return [...platforms, ...hits.filter((hit) => hit.kind === 'location')];
}
