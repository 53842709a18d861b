import type { Log } from '../log';
import type { Settings } from '../settings';
import { openEmbedded } from './embedded';
import type { Engine } from './engine';
import { openPostgres } from './postgres';

/** The caller has claimed the data folder. */
export function openEngine(settings: Settings, log: Log): Promise<Engine> {
  const { dataDir, databaseUrl, databaseConnections } = settings;

  return databaseUrl
    ? openPostgres(databaseUrl, databaseConnections, log)
    : openEmbedded(dataDir, log);
}
