import { createHash } from 'node:crypto';
import type { Bathymetry } from '@tern/shared/contract';
import { sql, type Generated, type JSONColumnType } from 'kysely';
import type { Services } from '../../infra/services';
import type { Layout } from './depth-grid';
import type { PackedGrid } from './packing';

type Store = Pick<Services, 'db' | 'blobs'>;
type StoredKind = 'import' | 'model';

declare module '../../infra/database/tables' {
  interface Tables {
    bathymetry_grids: {
      kind: StoredKind;
      name: string;
      digest: string;
      layout: JSONColumnType<Layout>;
      max_depth: number;
      saved_at: Generated<Date>;
    };
  }
}

export type DepthSource = Bathymetry['sources'][number] &
  Omit<PackedGrid, 'bytes'> & {
    /** Changes with its depths. */
    digest: string;
    load(): Promise<Uint8Array | undefined>;
  };

/** The grids that tiles are made from. The first that has water at a position gives its depth. */
export interface Depths {
  sources(): Promise<DepthSource[]>;
  close?(): Promise<void>;
}

export function digestOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');

  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}

const keyOf = (digest: string): string => `bathymetry/${digest}.bin`;

/** Imported grids come before the models', and the newest first. */
export function storedDepths({ db, blobs }: Store): Depths {
  async function sources(): Promise<DepthSource[]> {
    const rows = await db
      .selectFrom('bathymetry_grids')
      .select(['kind', 'name', 'digest', 'layout', 'max_depth as maxDepth'])
      .orderBy('kind')
      .orderBy('saved_at', 'desc')
      .execute();

    return rows.map((row) => ({ ...row, load: () => blobs.read(keyOf(row.digest)) }));
  }

  return { sources };
}

/** Replaces the grid of that kind and name. */
export async function saveDepths(
  { db, blobs }: Store,
  kind: StoredKind,
  name: string,
  { layout, maxDepth, bytes }: PackedGrid,
): Promise<void> {
  const digest = digestOf(kind, name, JSON.stringify(layout), bytes);
  const row = { digest, layout: JSON.stringify(layout), max_depth: maxDepth };
  const before = await db
    .selectFrom('bathymetry_grids')
    .select('digest')
    .where((eb) => eb.and({ kind, name }))
    .executeTakeFirst();
  if (before?.digest === digest) return;

  await blobs.put(keyOf(digest), Buffer.from(bytes));
  await db
    .insertInto('bathymetry_grids')
    .values({ kind, name, ...row })
    .onConflict((conflict) =>
      conflict.columns(['kind', 'name']).doUpdateSet({ ...row, saved_at: sql`now()` }),
    )
    .execute();
  if (before) await blobs.delete(keyOf(before.digest));
}

/** False if no grid was imported under that name. */
export async function removeImport({ db, blobs }: Store, name: string): Promise<boolean> {
  const removed = await db
    .deleteFrom('bathymetry_grids')
    .where((eb) => eb.and({ kind: 'import', name }))
    .returning('digest')
    .executeTakeFirst();

  if (removed) await blobs.delete(keyOf(removed.digest));
  return removed !== undefined;
}
