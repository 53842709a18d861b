import type { Db } from '../../../infra/database';
import { datasetUrl } from '../erddap/server';

/** Something that is fetched, and can fail by itself. */
export interface Source {
  /** A feed's name, or an ERDDAP dataset's address. */
  name: string;
  last_success: Date | null;
  last_error: string | null;
  last_error_at: Date | null;
}

const OUTCOMES = ['last_success', 'last_error', 'last_error_at'] as const;

/** These feeds, and each ERDDAP dataset, as one that works would hide another that does not. */
export async function listSources(db: Db, feeds: string[]): Promise<Source[]> {
  const known = await db
    .selectFrom('feeds')
    .select(['name', ...OUTCOMES])
    .orderBy('name')
    .execute();
  const datasets = await db
    .selectFrom('erddap_datasets')
    .select(['server_url as serverUrl', 'dataset_id as datasetId', 'station', ...OUTCOMES])
    .orderBy('id')
    .execute();

  return [
    ...known.filter(({ name }) => feeds.includes(name)),
    ...datasets.map(({ serverUrl, datasetId, station, ...outcomes }) => ({
      name: datasetUrl({ serverUrl, datasetId }) + (station === null ? '' : ` (${station})`),
      ...outcomes,
    })),
  ];
}

export function hasSucceededSince({ last_success }: Source, time: Date): boolean {
  return last_success !== null && last_success >= time;
}
