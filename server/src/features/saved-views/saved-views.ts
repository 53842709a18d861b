import type { SavedView, SavedViewFields } from '@tern/shared/contract';
import type { Generated, Selectable } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Viewer } from '../access';
import { ownUserId } from '../users';

interface SavedViewsTable extends SavedViewFields {
  saved_view_id: Generated<number>;
  user_id: number;
  created_at: Generated<Date>;
}

declare module '../../infra/database/tables' {
  interface Tables {
    saved_views: SavedViewsTable;
  }
}

function toView(row: Selectable<SavedViewsTable>): SavedView {
  const { saved_view_id, name, query, summary, created_at } = row;

  return { saved_view_id, name, query, summary, created_at: created_at.toISOString() };
}

/** Another user's view is answered just as one that does not exist. */
function noSuchView(id: number): HttpProblem {
  return new HttpProblem(404, `You have no saved view with the id ${id}.`);
}

export async function listViews(db: Db, viewer: Viewer): Promise<SavedView[]> {
  const rows = await db
    .selectFrom('saved_views')
    .selectAll()
    .where('user_id', '=', ownUserId(viewer))
    .orderBy('saved_view_id', 'desc')
    .execute();

  return rows.map(toView);
}

export function addView(
  db: Db,
  viewer: Viewer,
  fields: SavedViewFields,
  limit: number,
): Promise<SavedView> {
  const user_id = ownUserId(viewer);

  return inTransaction(db, async (tx) => {
    // Saves that arrive together take turns, or each would find room for one more.
    await tx
      .selectFrom('users')
      .select('user_id')
      .where('user_id', '=', user_id)
      .forNoKeyUpdate()
      .execute();

    if ((await listViews(tx, viewer)).length >= limit) {
      throw new HttpProblem(422, `You can keep at most ${limit} saved views. Remove one first.`);
    }

    const insert = tx.insertInto('saved_views').values({ ...fields, user_id });

    return toView(await insert.returningAll().executeTakeFirstOrThrow());
  });
}

export async function changeView(
  db: Db,
  viewer: Viewer,
  id: number,
  fields: SavedViewFields,
): Promise<SavedView> {
  const row = await db
    .updateTable('saved_views')
    .set(fields)
    .where('saved_view_id', '=', id)
    .where('user_id', '=', ownUserId(viewer))
    .returningAll()
    .executeTakeFirst();
  if (!row) throw noSuchView(id);

  return toView(row);
}

export async function removeView(db: Db, viewer: Viewer, id: number): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('saved_views')
    .where('saved_view_id', '=', id)
    .where('user_id', '=', ownUserId(viewer))
    .executeTakeFirstOrThrow();

  if (numDeletedRows === 0n) throw noSuchView(id);
}
