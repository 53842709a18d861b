import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** Whether the text holds each of the words, in any case. `%` and `_` are plain characters. */
export function containsWords(text: RawBuilder<unknown>, words = ''): RawBuilder<SqlBool> {
  const tests = words
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => sql`strpos(lower(${text}), lower(${word})) > 0`);

  return sql<SqlBool>`(${sql.join([sql`true`, ...tests], sql` and `)})`;
}
