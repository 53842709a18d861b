import type { Place, SearchPage, SearchResult, searchQuery } from '@tern/shared/contract';
import { MATCH, type Found } from '@tern/shared/domain';
import type { z } from 'zod';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { catalogOf } from '../catalog';
import { listFavorites } from '../favorites';
import { listMarkers } from '../fleet';
import { findPlaces } from '../places';
import { findPlatforms, type Platform } from '../platforms';
import { splitKind } from './kind-words';
import { findByName, rankHits, sortHits, type Hit } from './rank';

const isAsTyped = ({ match }: Found<unknown>): boolean => match !== MATCH.typo;

async function toResults(
  { db, settings }: Services,
  viewer: Viewer,
  hits: readonly Hit[],
): Promise<SearchResult[]> {
  const platformIds = hits.flatMap((hit) =>
    hit.kind === 'platform' ? hit.platform.platform_id : [],
  );
  const markers = await listMarkers(db, viewer, settings.oldDataCutoffHours, { platformIds });

  return hits.flatMap((hit): SearchResult[] => {
    if (hit.kind === 'location') return [hit];

    const platform = markers.find((one) => one.platform_id === hit.platform.platform_id);
    return platform ? [{ ...hit, platform }] : [];
  });
}

interface Matches {
  named: Found<Platform>[];
  places: Found<Place>[];
  /** The platforms that a place may bring along. */
  wanted: readonly Platform[];
}

/** The whole text comes first, as a name may hold a word such as 'buoy' or 'station'. */
function findMatches(
  text: string,
  platforms: readonly Platform[],
  byName: (among: readonly Platform[], text: string) => Found<Platform>[],
  byPlace: (text: string) => Found<Place>[],
): Matches {
  const whole = { named: byName(platforms, text), places: byPlace(text), wanted: platforms };
  const kind = splitKind(text);
  if (!kind || whole.places.some(({ match }) => match === MATCH.whole)) return whole;

  const wanted = platforms.filter(({ platform_type }) => kind.types.includes(platform_type));
  const taken = new Set(whole.named.map(({ item }) => item));
  const more = byName(wanted, kind.rest).filter(({ item }) => !taken.has(item));

  return {
    named: [...whole.named, ...more],
    places: kind.rest ? byPlace(kind.rest) : whole.places,
    wanted,
  };
}

/** One page of the platforms and places, and then the datasets, that the text finds. */
export async function search(
  services: Services,
  viewer: Viewer,
  { query: text, kind, sort, proximity, start, size }: z.output<typeof searchQuery>,
): Promise<SearchPage> {
  const { db } = services;
  const platforms = text === '' ? [] : await findPlatforms(db, viewer);
  const favorites = viewer.kind === 'user' ? await listFavorites(db, viewer) : [];
  const nicknames = new Map(favorites.map((one) => [one.obs_dataset_id, one.nickname]));
  const { named, places, wanted } = findMatches(
    text,
    platforms,
    (among, words) => findByName(among, nicknames, words),
    (words) => findPlaces(words, proximity),
  );

  // A typo is allowed for only when nothing of any kind matches as it was typed.
  const hasName = [...named, ...places].some(isAsTyped);
  const data =
    text.length > 1
      ? await catalogOf(services).find(viewer, { text, forgives: !hasName })
      : undefined;
  const isExact = hasName || (data !== undefined && data.total > 0 && !data.isApproximate);
  const keep = (found: Found<unknown>): boolean => !isExact || isAsTyped(found);

  const all = sortHits(rankHits(named.filter(keep), places.filter(keep), wanted), sort);
  const countOf = (one: string): number => all.filter((hit) => hit.kind === one).length;
  const counts = {
    platform: countOf('platform'),
    location: countOf('location'),
    data: data?.total ?? 0,
  };

  const hits = all.filter((hit) => !kind || hit.kind === kind);
  const shown = hits.slice(start, start + size);
  const wantedData = !kind || kind === 'data' ? data : undefined;
  const records = await wantedData?.page(
    'relevance',
    Math.max(0, start - hits.length),
    size - shown.length,
  );

  const results = [
    ...(await toResults(services, viewer, shown)),
    ...(records ?? []).map(({ summary }): SearchResult => ({ kind: 'data', dataset: summary })),
  ];

  return {
    total: hits.length + (wantedData?.total ?? 0),
    start,
    num: results.length,
    results,
    counts,
    is_approximate: !isExact && all.length + counts.data > 0,
  };
}
