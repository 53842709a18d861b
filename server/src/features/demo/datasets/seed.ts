import { inTransaction } from '../../../infra/database';
import type { Services } from '../../../infra/services';
import { createDataset, storeFile } from '../../catalog';
import { ensureOwner } from '../seed';
import { DATASETS, type DemoDataset } from './datasets';
import { stationsGeoJson, surveyCsv } from './tables';

const WARNING = 'This dataset is simulated: nothing in it was measured.';

function filesOf(dataset: DemoDataset): Record<string, string> {
  const { key, title, about, columns } = dataset;
  const readme = [
    title,
    WARNING,
    about,
    `The table has a row for each date and station, with ${columns.map(({ heading }) => heading).join(', ')}.`,
  ];

  return {
    [`SIMULATED_${key}.csv`]: surveyCsv(dataset),
    'SIMULATED_stations.geojson': stationsGeoJson(dataset),
    'SIMULATED_README.txt': `${readme.join('\n\n')}\n`,
  };
}

async function publish(services: Services, dataset: DemoDataset): Promise<void> {
  const id = await createDataset(services, {
    source_key: `demo:${dataset.key}`,
    organization_id: await ensureOwner(services, dataset.owner),
    title: dataset.title,
    description: `${dataset.about} ${WARNING}`,
    keywords: dataset.keywords,
    waters: dataset.waters,
    license: 'CC0 1.0',
    start_date: dataset.firstDay,
    end_date: dataset.lastDay,
  });

  for (const [filename, text] of Object.entries(filesOf(dataset))) {
    await storeFile(services, id, filename, [Buffer.from(text)]);
  }
}

/** Publishes the invented datasets that are missing, each whole or not at all. */
export async function seedDatasets(services: Services): Promise<void> {
  const existing = await services.db.selectFrom('datasets').select('source_key').execute();

  for (const dataset of DATASETS) {
    if (existing.some((row) => row.source_key === `demo:${dataset.key}`)) continue;

    await inTransaction(services.db, (db) => publish({ ...services, db }, dataset));
  }
}
