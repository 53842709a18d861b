import { createHash, randomBytes } from 'node:crypto';
import type { CreatedIngestKey, IngestKey } from '@tern/shared/contract';
import { sql, type Generated, type Selectable } from 'kysely';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { VISITOR, type Authenticator } from '../access';

interface IngestKeysTable {
  ingest_key_id: Generated<number>;
  obs_dataset_id: number;
  name: string;
  prefix: string;
  key_hash: string;
  created_at: Generated<Date>;
  last_used_at: Date | null;
  revoked_at: Date | null;
}

declare module '../../infra/database/tables' {
  interface Tables {
    ingest_keys: IngestKeysTable;
  }
}

const MARK = 'tern_';
const KEY_BYTES = 24;
const PREFIX_LENGTH = MARK.length + 6;

/** A key is too random to guess, so a slow hash would add nothing. */
function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

function toIngestKey(row: Selectable<IngestKeysTable>): IngestKey {
  return {
    ingest_key_id: row.ingest_key_id,
    name: row.name,
    prefix: row.prefix,
    created_at: row.created_at.toISOString(),
    last_used_at: row.last_used_at?.toISOString() ?? null,
    revoked_at: row.revoked_at?.toISOString() ?? null,
  };
}

export async function createKey(
  db: Db,
  obsDatasetId: number,
  name = 'Ingest key',
): Promise<CreatedIngestKey> {
  const key = MARK + randomBytes(KEY_BYTES).toString('hex');
  const row = await db
    .insertInto('ingest_keys')
    .values({
      obs_dataset_id: obsDatasetId,
      name,
      prefix: key.slice(0, PREFIX_LENGTH),
      key_hash: hashOf(key),
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  return { ...toIngestKey(row), key };
}

export async function listKeys(db: Db, obsDatasetId: number): Promise<IngestKey[]> {
  const rows = await db
    .selectFrom('ingest_keys')
    .selectAll()
    .where('obs_dataset_id', '=', obsDatasetId)
    .orderBy('ingest_key_id')
    .execute();

  return rows.map(toIngestKey);
}

export async function revokeKey(db: Db, obsDatasetId: number, keyId: number): Promise<void> {
  const revoked = await db
    .updateTable('ingest_keys')
    .set({ revoked_at: sql`coalesce(revoked_at, now())` })
    .where('obs_dataset_id', '=', obsDatasetId)
    .where('ingest_key_id', '=', keyId)
    .returning('ingest_key_id')
    .executeTakeFirst();

  if (!revoked) throw new HttpProblem(404, `This platform has no ingest key with the id ${keyId}.`);
}

/** At most once a minute, so that a busy logger does not write a row with each push. */
export async function noteUse(db: Db, keyId: number): Promise<void> {
  await db
    .updateTable('ingest_keys')
    .set({ last_used_at: sql`now()` })
    .where('ingest_key_id', '=', keyId)
    .where(sql<boolean>`(last_used_at is null or last_used_at < now() - interval '1 minute')`)
    .execute();
}

export function ingestKeyAuthenticator(db: Db): Authenticator {
  return async (token) => {
    if (!token.startsWith(MARK)) return undefined;

    const row = await db
      .selectFrom('ingest_keys')
      .select(['ingest_key_id', 'obs_dataset_id', 'revoked_at'])
      .where('key_hash', '=', hashOf(token))
      .executeTakeFirst();
    if (!row) return undefined;
    if (row.revoked_at) throw new HttpProblem(401, 'This ingest key has been revoked.');

    const ingestKey = { id: row.ingest_key_id, obsDatasetId: row.obs_dataset_id };
    return { ...VISITOR, kind: 'ingest-key', ingestKey };
  };
}
