import { foldText, searchWords, waterName, type DatasetKind } from '@tern/shared/domain';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../../infra/database';
import type { Services } from '../../../infra/services';
import { DESCRIPTION, KEYWORDS, RECORDS, keywordsOf } from '../records';

const RECORDS_PER_STATEMENT = 100;

/** A platform's summary has no limit of its own, and a tsvector has. */
const MOST_CHARACTERS = 20_000;

type Indexed = [
  kind: DatasetKind,
  title: string,
  keywords: string[],
  waters: string[],
  owner: string,
  description: string,
];

const INDEXED_TEXT = sql`json_build_array(
  kind, title, ${KEYWORDS}, waters, organizations.name, left(${DESCRIPTION}, ${MOST_CHARACTERS}))::text`;

/** Folded here, so the database needs no extension. L'Anse is found as 'lanse' and as 'anse'. */
function words(...parts: string[]): string {
  const text = parts.join(' ');
  const afterApostrophes = text.match(/(?<=['’])\p{L}{2,}/gu) ?? [];

  return searchWords([text, ...afterApostrophes].join(' ')).join(' ');
}

function toEntry({ id, text }: { id: string; text: string }): Record<string, string> {
  const [kind, title, keywords, waters, owner, description] = JSON.parse(text) as Indexed;

  return {
    id,
    text,
    sort_name: foldText(title).replace(/\d+/g, (digits) => digits.padStart(12, '0')),
    title: words(title),
    tags: words(...keywordsOf(kind, keywords), ...waters.map(waterName), owner),
    description: words(description),
  };
}

/** Whole words, for matching by their start, and stems, so that 'surveys' finds 'survey'. */
function weighted(column: string, weight: string): RawBuilder<unknown> {
  const text = sql.ref(column);

  return sql`setweight(to_tsvector('simple', ${text}) || to_tsvector('english', ${text}), ${sql.lit(weight)})`;
}

async function indexChanges(db: Db): Promise<void> {
  const { rows } = await sql<{ id: string; text: string }>`
    with current as materialized (select id, ${INDEXED_TEXT} as text from ${RECORDS})
    select id, text from current left join catalog_index using (id)
    where indexed_text is distinct from text order by id`.execute(db);

  while (rows.length > 0) {
    const entries = JSON.stringify(rows.splice(0, RECORDS_PER_STATEMENT).map(toEntry));

    await sql`
      insert into catalog_index (id, indexed_text, sort_name, document)
      select id, text, sort_name,
        ${weighted('title', 'A')} || ${weighted('tags', 'B')} || ${weighted('description', 'C')}
      from json_to_recordset(${entries}::json)
        as entries (id text, text text, sort_name text, title text, tags text, description text)
      on conflict (id) do update set indexed_text = excluded.indexed_text,
        sort_name = excluded.sort_name, document = excluded.document`.execute(db);
  }

  await sql`delete from catalog_index where id not in (select id from ${RECORDS})`.execute(db);
}

/** The full-text index. The first search after a change brings it up to date. */
export class WordIndex {
  private readonly db: Db;
  private isStale = true;
  private refreshing: Promise<void> = Promise.resolve();
  private vocabulary: string[] | undefined;

  constructor({ db, notify }: Pick<Services, 'db' | 'notify'>) {
    const outdate = (): void => void (this.isStale = true);

    this.db = db;
    notify.subscribe('platforms', outdate);
    notify.subscribe('datasets', outdate);
  }

  refresh(): Promise<void> {
    if (!this.isStale) return this.refreshing;

    const run = async (): Promise<void> => {
      try {
        await indexChanges(this.db);
        this.vocabulary = undefined;
      } catch (error) {
        this.isStale = true;
        throw error;
      }
    };

    this.isStale = false;
    this.refreshing = this.refreshing.then(run, run);
    return this.refreshing;
  }

  /** Every word of every record, whoever may see it. It is for widening a search, never for show. */
  async words(): Promise<string[]> {
    this.vocabulary ??= (
      await sql<{ word: string }>`
        select distinct unnest(tsvector_to_array(document)) as word from catalog_index`.execute(
        this.db,
      )
    ).rows.map(({ word }) => word);

    return this.vocabulary;
  }
}
