import { sql } from 'kysely';
import type { TestApp } from './test-app';

/** Each row that comes adds its hash, and each that goes takes it away. A rollback leaves nothing. */
const JOURNAL = [
  'create schema watch',
  'create table watch.changes (name text, hash numeric)',
  `create function watch.note() returns trigger language plpgsql as $$ begin
    insert into watch.changes values (tg_table_schema || '.' || tg_table_name,
      case when tg_op = 'DELETE' then 0 else hashtext(new::text)::numeric end -
      case when tg_op = 'INSERT' then 0 else hashtext(old::text)::numeric end);
    return null;
  end $$`,
  `do $$ declare one regclass; begin
    for one in select oid from pg_class where relkind in ('r', 'p') and not relispartition
      and relnamespace::regnamespace::text !~ '^(pg_|information_schema|watch)'
    loop execute format('create trigger watch after insert or update or delete on %s
      for each row execute function watch.note()', one);
    end loop;
  end $$`,
];

/** Resolves to a function that names the tables and files that have changed since its last call. */
export async function watchWrites({ db, services }: TestApp) {
  for (const statement of JOURNAL) await sql.raw(statement).execute(db);

  let files = await services.blobs.list('');

  return async function changes(): Promise<string[]> {
    const { rows } = await sql<{ name: string }>`
      with taken as (delete from watch.changes returning *)
      select name from taken group by name having sum(hash) <> 0 order by name`.execute(db);
    const before = files;

    files = await services.blobs.list('');
    return [
      ...rows.map(({ name }) => name),
      ...files.filter((key) => !before.includes(key)),
      ...before.filter((key) => !files.includes(key)),
    ];
  };
}
