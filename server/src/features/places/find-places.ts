import type { Place } from '@tern/shared/contract';
import { MATCH, createSearch, distanceMeters, searchWords, type Found } from '@tern/shared/domain';
import generated from './towns.generated.json';
import { WATERS } from './waters';

export type Position = Pick<Place, 'latitude' | 'longitude'>;
type TownRow = [name: string, region: string, latitude: number, longitude: number];

/** People write these out as often as not. */
const REGION_NAMES: Record<string, string> = {
  IL: 'Illinois',
  IN: 'Indiana',
  MI: 'Michigan',
  MN: 'Minnesota',
  NY: 'New York',
  OH: 'Ohio',
  ON: 'Ontario',
  PA: 'Pennsylvania',
  QC: 'Quebec',
  WI: 'Wisconsin',
};

/** The most likely to be meant come first. Equal matches keep this order. */
export const PLACES = [
  ...WATERS.map(([name, latitude, longitude]): Place => ({
    name,
    region: null,
    kind: 'water',
    latitude,
    longitude,
  })),
  ...(generated.towns as TownRow[]).map(([name, region, latitude, longitude]): Place => ({
    name,
    region,
    kind: 'town',
    latitude,
    longitude,
  })),
];

let searchNames: ((text: string) => Found<Place>[]) | undefined;

/** The middle of a word counts only as a last resort: 'land' does not mean Holland. */
function byName(text: string): Found<Place>[] {
  searchNames ??= createSearch(PLACES, ({ name }) => [name]);

  const found = searchNames(text);
  const byWords = found.filter(({ match }) => match <= MATCH.words);
  return byWords.length > 0 ? byWords : found;
}

/** 'Holland, MI' and 'holland michigan'. */
function byNameAndRegion(text: string): Found<Place>[] {
  const words = ` ${searchWords(text).join(' ')}`;

  return Object.entries(REGION_NAMES).flatMap(([code, name]) => {
    const ending = [code, name]
      .map((one) => ` ${one.toLowerCase()}`)
      .find((one) => words.endsWith(one) && words !== one);

    return ending
      ? byName(words.slice(0, -ending.length)).filter(({ item }) => item.region === code)
      : [];
  });
}

/** Forward geocoding: the best matches first, and of those the nearest or most notable. */
export function findPlaces(text: string, near?: Position): Found<Place>[] {
  if (searchWords(text).length === 0) return [];

  const named = byName(text);
  const inRegion = named[0]?.match === MATCH.whole ? [] : byNameAndRegion(text);
  const found = inRegion.length > 0 ? inRegion : named;

  return near
    ? found.sort(
        (a, b) => a.match - b.match || distanceMeters(a.item, near) - distanceMeters(b.item, near),
      )
    : found;
}
