import { randomBytes } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const POSTGRES_URL = process.env.TERN_TEST_DATABASE_URL || undefined;

export interface Scratch {
  /** The settings that name this folder and its database. */
  env: { TERN_DATA_DIR: string; TERN_DATABASE_URL?: string };
  remove(): Promise<void>;
}

/** Runs a statement on the PostgreSQL server, from outside any test's database. */
export async function administer(statement: string) {
  const client = new pg.Client(POSTGRES_URL);

  await client.connect();
  return client.query(statement).finally(() => client.end());
}

export async function emptyFolder(): Promise<Scratch> {
  const folder = await mkdtemp(join(tmpdir(), 'tern-test-'));

  return {
    env: { TERN_DATA_DIR: folder },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

/** Copying an initialised database is several times quicker than initialising one. */
export async function embeddedScratch(): Promise<Scratch> {
  const scratch = await emptyFolder();

  await cp(process.env.TERN_TEST_TEMPLATE!, join(scratch.env.TERN_DATA_DIR, 'database'), {
    recursive: true,
  });
  return scratch;
}

/** A data folder with an empty database: PostgreSQL's if TERN_TEST_DATABASE_URL is set. */
export async function createScratch(): Promise<Scratch> {
  if (!POSTGRES_URL) return embeddedScratch();

  const folder = await emptyFolder();
  const name = `tern_test_${randomBytes(6).toString('hex')}`;
  const url = Object.assign(new URL(POSTGRES_URL), { pathname: `/${name}` });

  await administer(`create database ${name}`);
  return {
    env: { ...folder.env, TERN_DATABASE_URL: url.href },
    async remove() {
      await administer(`drop database ${name} with (force)`);
      await folder.remove();
    },
  };
}
