/** Lower case, with no accents or apostrophes, and a space for any other punctuation. */
function fold(text: string): string {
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
  const words = fold(search);

  // Punctuation alone is looked for as it is.
  if (words === '') return text.includes(search.trim());

  const folded = fold(text);
  return words.split(' ').every((word) => folded.includes(word));
}

interface NamedPlatform {
  org_platform_id: string;
  platform_name: string;
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** A to Z in any letter case, with 'Buoy 2' before 'Buoy 10'. */
export function compareText(a: string, b: string): number {
  return collator.compare(a, b);
}

/** The platforms that match by id or name: an exact match first, and the rest by name. */
export function searchPlatforms<Platform extends NamedPlatform>(
  platforms: readonly Platform[],
  search: string,
): Platform[] {
  const wanted = fold(search);

  return platforms
    .map((platform) => ({ platform, fields: [platform.org_platform_id, platform.platform_name] }))
    .filter(({ fields }) => matchesSearch(search, fields))
    .map(({ platform, fields }) => ({ platform, rank: fields.map(fold).includes(wanted) ? 0 : 1 }))
    .sort(
      (a, b) => a.rank - b.rank || compareText(a.platform.platform_name, b.platform.platform_name),
    )
    .map(({ platform }) => platform);
}
