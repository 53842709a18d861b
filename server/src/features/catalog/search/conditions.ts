import { isTypoOf, searchWords, type DatasetFacet } from '@tern/shared/domain';
import { sql, type RawBuilder } from 'kysely';

/** SQL over `records`, `organizations` and `catalog_index`. */
export type Condition = RawBuilder<unknown>;

const MOST_WORDS = 12;
const MOST_CORRECTIONS = 20;
const FILLERS = new Set('a an and at by for from in near of on or the to with'.split(' '));

export function allOf(conditions: readonly Condition[]): Condition {
  return sql`(${sql.join([sql`true`, ...conditions], sql` and `)})`;
}

export function anyOf(conditions: readonly Condition[]): Condition {
  return sql`(${sql.join([sql`false`, ...conditions], sql` or `)})`;
}

/**
 * A tsquery for all the words: each by its start or its stem, or as a typo of a word in the
 * vocabulary. Folded words are only letters and digits, so none of them is an operator.
 */
export function wordQuery(text: string, vocabulary: readonly string[] = []): RawBuilder<unknown> {
  const typed = searchWords(text);
  const telling = typed.filter((word) => !FILLERS.has(word));
  const parts = (telling.length > 0 ? telling : typed).slice(0, MOST_WORDS).map((word) => {
    const close = vocabulary.filter((other) => isTypoOf(word, other) && /^\p{L}+$/u.test(other));
    const spellings = [`${word}:*`, ...close.slice(0, MOST_CORRECTIONS)].join(' | ');

    return sql`(to_tsquery('simple', ${spellings}) || plainto_tsquery('english', ${word}))`;
  });

  return parts.length > 0 ? sql`(${sql.join(parts, sql` && `)})` : sql`null::tsquery`;
}

/** Each record's filters of one facet, as an array. */
export const FILTERS_OF: Record<DatasetFacet, RawBuilder<unknown>> = {
  kind: sql`array[kind]`,
  water: sql`waters`,
  organization: sql`array['org-' || records.organization_id]`,
};
