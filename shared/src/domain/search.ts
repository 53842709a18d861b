/** Lower case, with no accents or apostrophes, and a space for any other punctuation. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Whether every word that was typed is in one of the fields. An empty search matches anything. */
export function matchesSearch(search: string, fields: readonly (string | null)[]): boolean {
  const text = fields.join(' ');
  const words = foldText(search);

  // Punctuation alone is looked for as it is.
  if (words === '') return text.includes(search.trim());

  const folded = foldText(text);
  return words.split(' ').every((word) => folded.includes(word));
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** A to Z in any letter case, with 'Buoy 2' before 'Buoy 10'. */
export function compareText(a: string, b: string): number {
  return collator.compare(a, b);
}

const SHORT_FORMS = new Map([
  ['saint', 'st'],
  ['sainte', 'ste'],
  ['mount', 'mt'],
  ['harbour', 'harbor'],
]);

/** Folded words, with one spelling for 'Saint' and 'St.'. */
export function searchWords(text: string): string[] {
  return foldText(text)
    .split(' ')
    .filter(Boolean)
    .map((word) => SHORT_FORMS.get(word) ?? word);
}

/** Whether one letter added, dropped, changed or swapped with the next makes the two the same. */
function isOneEditApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;

  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;

  const restMatches = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restMatches(2, 2);

  return isSwap || restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1);
}

/** Short words and ids have no typos: 45028 is another buoy than 45029. */
export function isTypoOf(typed: string, word: string): boolean {
  return typed.length >= 4 && !/\d/.test(typed) && isOneEditApart(typed, word);
}

/** How well something matches. A lower number is a better match. */
export const MATCH = { whole: 0, words: 1, part: 2, typo: 3 } as const;
export type Match = (typeof MATCH)[keyof typeof MATCH];

function matchOf(typed: readonly string[], fields: readonly string[][]): Match | undefined {
  const joined = typed.join('');
  const words = fields.flat();
  const isPart = (one: string): boolean => words.some((word) => word.includes(one));

  if (fields.some((field) => field.join('') === joined)) return MATCH.whole;
  if (typed.every((one) => words.some((word) => word.startsWith(one)))) return MATCH.words;
  if (typed.every(isPart) || fields.some((field) => field.join('').startsWith(joined))) {
    return MATCH.part;
  }

  const isClose = typed.every((one) => isPart(one) || words.some((word) => isTypoOf(one, word)));
  return isClose ? MATCH.typo : undefined;
}

export interface Found<Item> {
  item: Item;
  match: Match;
}

/**
 * Prepares items for many searches. A search gives the best matches first, and otherwise keeps the
 * items' order. It allows for a typo only when nothing matches as it was typed.
 */
export function createSearch<Item>(
  items: readonly Item[],
  fieldsOf: (item: Item) => readonly string[],
): (search: string) => Found<Item>[] {
  const entries = items.map((item) => ({ item, fields: fieldsOf(item).map(searchWords) }));

  return (search) => {
    const typed = searchWords(search);
    const found = entries.flatMap(({ item, fields }): Found<Item>[] => {
      if (typed.length === 0) {
        return matchesSearch(search, fieldsOf(item)) ? [{ item, match: MATCH.part }] : [];
      }

      const match = matchOf(typed, fields);
      return match === undefined ? [] : [{ item, match }];
    });
    const asTyped = found.filter(({ match }) => match !== MATCH.typo);

    return (asTyped.length > 0 ? asTyped : found).sort((a, b) => a.match - b.match);
  };
}

interface NamedPlatform {
  org_platform_id: string;
  platform_name: string;
}

/** The platforms that match by id or name: the best matches first, and then by name. */
export function searchPlatforms<Platform extends NamedPlatform>(
  platforms: readonly Platform[],
  search: string,
): Platform[] {
  const find = createSearch(platforms, (one) => [one.org_platform_id, one.platform_name]);

  return find(search)
    .sort((a, b) => a.match - b.match || compareText(a.item.platform_name, b.item.platform_name))
    .map(({ item }) => item);
}

/** 'Holland, MI', or a lake's name. */
export function placeLabel({ name, region }: { name: string; region: string | null }): string {
  return region ? `${name}, ${region}` : name;
}
