import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../settings';
import { readKind } from './data-folder';

/** A forgotten or a new `TERN_DATABASE_URL` would open an empty site over this one's files. */
export async function requireOwnDatabase({ dataDir, databaseUrl }: Settings): Promise<void> {
  const kind = await readKind(dataDir);
  const isEmbedded = existsSync(join(dataDir, 'database'));

  if (kind && !isEmbedded && !databaseUrl) {
    throw new Error(
      `${dataDir} holds no database. Set TERN_DATABASE_URL, as for its server, or choose another folder with --data.`,
    );
  }

  if (kind === 'real' && isEmbedded && databaseUrl) {
    throw new Error(
      `${dataDir} holds a site on the embedded database. Unset TERN_DATABASE_URL, or choose another folder with --data. To move the site, see docs/backup.md.`,
    );
  }
}
