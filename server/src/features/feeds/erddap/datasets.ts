import type { ErddapDataset, ErddapVariable } from '@tern/shared/contract';
import { sql, type ColumnType, type Generated, type Selectable, type Updateable } from 'kysely';
import type { Db, Tables } from '../../../infra/database';
import type { Platform } from '../../platforms';
import type { Coverage } from '../coverage';
import { isoOrNull } from '../state';
import type { Choices } from './plan';
import { datasetUrl } from './server';

export const FEED_NAME = 'erddap';

type Json<T> = ColumnType<T, string, string>;

declare module '../../../infra/database/tables' {
  interface Tables {
    erddap_datasets: {
      id: Generated<number>;
      server_url: string;
      dataset_id: string;
      station: string | null;
      platform_id: number;
      choices: Json<Choices>;
      variables: Json<ErddapVariable[]>;
      coverage: Json<Coverage>;
      last_success: Date | null;
      last_error: string | null;
      last_error_at: Date | null;
    };
  }
}

export type Dataset = Selectable<Tables['erddap_datasets']> &
  Pick<Platform, 'obs_dataset_id' | 'platform_type'>;

export function loadDatasets(db: Db, ids?: number[]): Promise<Dataset[]> {
  return db
    .selectFrom('erddap_datasets')
    .innerJoin('platforms', 'platforms.platform_id', 'erddap_datasets.platform_id')
    .selectAll('erddap_datasets')
    .select(['obs_dataset_id', 'platform_type'])
    .$if(ids !== undefined, (query) => query.where('id', '=', sql<number>`any(${ids})`))
    .orderBy('id')
    .execute();
}

export async function datasetIds(db: Db): Promise<number[]> {
  return (await db.selectFrom('erddap_datasets').select('id').execute()).map(({ id }) => id);
}

export async function updateDataset(
  db: Db,
  id: number,
  changes: Updateable<Tables['erddap_datasets']>,
): Promise<void> {
  await db.updateTable('erddap_datasets').set(changes).where('id', '=', id).execute();
}

export function describeDataset(dataset: Dataset): ErddapDataset {
  const { id, station, platform_id, obs_dataset_id, variables, coverage, last_error } = dataset;

  return {
    id,
    url: datasetUrl({ serverUrl: dataset.server_url, datasetId: dataset.dataset_id }),
    station,
    platform_id,
    obs_dataset_id,
    last_success: isoOrNull(dataset.last_success),
    last_error,
    last_error_at: isoOrNull(dataset.last_error_at),
    pending: coverage.backlog.length + Number(coverage.polledAt === null),
    variables,
  };
}
