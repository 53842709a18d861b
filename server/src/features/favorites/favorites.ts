import type { Favorite } from '@tern/shared/contract';
import type { Generated, Selectable } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { visibleTo, type Viewer } from '../access';
import { getDataset } from '../platforms';
import { ownUserId } from '../users';

interface FavoritesTable {
  obs_dataset_favorite_id: Generated<number>;
  user_id: number;
  obs_dataset_id: number;
  nickname: string | null;
  created_at: Generated<Date>;
}

declare module '../../infra/database/tables' {
  interface Tables {
    favorites: FavoritesTable;
  }
}

function toFavorite(row: Selectable<FavoritesTable>): Favorite {
  return {
    obs_dataset_favorite_id: row.obs_dataset_favorite_id,
    obs_dataset_id: row.obs_dataset_id,
    nickname: row.nickname,
    created_at: row.created_at.toISOString(),
  };
}

/** Another user's favourite is answered just as one that does not exist. */
function noSuchFavorite(id: number): HttpProblem {
  return new HttpProblem(404, `You have no favorite with the id ${id}.`);
}

/** A favourite whose platform the viewer can no longer see is kept, and left out. */
export async function listFavorites(db: Db, viewer: Viewer): Promise<Favorite[]> {
  const rows = await db
    .selectFrom('favorites')
    .innerJoin('platforms', 'platforms.obs_dataset_id', 'favorites.obs_dataset_id')
    .selectAll('favorites')
    .where('user_id', '=', ownUserId(viewer))
    .where(visibleTo(viewer, { owner: 'platforms.organization_id' }))
    .orderBy('obs_dataset_favorite_id')
    .execute();

  return rows.map(toFavorite);
}

/** Saving again keeps the id and the date, and the nickname unless another is given. */
export async function saveFavorite(
  db: Db,
  viewer: Viewer,
  obsDatasetId: number,
  nickname: string | null,
): Promise<Favorite> {
  const user_id = ownUserId(viewer);
  const { obs_dataset_id } = await getDataset(db, viewer, obsDatasetId);

  const row = await db
    .insertInto('favorites')
    .values({ user_id, obs_dataset_id, nickname })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'obs_dataset_id'])
        .doUpdateSet((eb) => ({ nickname: nickname ?? eb.ref('favorites.nickname') })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();

  return toFavorite(row);
}

export async function renameFavorite(
  db: Db,
  viewer: Viewer,
  id: number,
  nickname: string | null,
): Promise<Favorite> {
  const row = await db
    .updateTable('favorites')
    .set({ nickname })
    .where('obs_dataset_favorite_id', '=', id)
    .where('user_id', '=', ownUserId(viewer))
    .returningAll()
    .executeTakeFirst();
  if (!row) throw noSuchFavorite(id);

  return toFavorite(row);
}

export async function removeFavorite(db: Db, viewer: Viewer, id: number): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('favorites')
    .where('obs_dataset_favorite_id', '=', id)
    .where('user_id', '=', ownUserId(viewer))
    .executeTakeFirstOrThrow();

  if (numDeletedRows === 0n) throw noSuchFavorite(id);
}
