import type { Db } from '../../../infra/database';
import type { Dataset } from '../datasets';
import { dataType, summaryOf } from './global-attributes';
import { firstTimeOf } from './platform-table';
import { TIME_UNITS, type Cell, type Column, type Table } from './table';

export const ALL_DATASETS = 'allDatasets';

interface Field extends Column {
  read(dataset: Dataset): Cell | Promise<Cell>;
}

function text(name: string, read: Field['read']): Field {
  return { name, type: 'String', attributes: {}, read };
}

function measure(name: string, units: string, read: Field['read']): Field {
  return { name, type: 'double', attributes: { units }, read };
}

/** ERDDAP's table of its datasets. A moving platform is listed where it is now. */
export function allDatasetsTable(db: Db, datasets: Dataset[], root: string): Table {
  const fields = [
    text('datasetID', ({ id }) => id),
    text('accessible', () => 'public'),
    text('institution', ({ credit }) => credit.institution),
    text('dataStructure', () => 'table'),
    text('cdm_data_type', dataType),
    text('title', ({ title }) => title),
    measure('minLongitude', 'degrees_east', ({ platform }) => platform.longitude),
    measure('maxLongitude', 'degrees_east', ({ platform }) => platform.longitude),
    measure('minLatitude', 'degrees_north', ({ platform }) => platform.latitude),
    measure('maxLatitude', 'degrees_north', ({ platform }) => platform.latitude),
    measure('minTime', TIME_UNITS, (dataset) => firstTimeOf(db, dataset)),
    measure('maxTime', TIME_UNITS, ({ lastTime }) => lastTime),
    text('tabledap', ({ id }) => `${root}/tabledap/${id}`),
    text('metadata', ({ id }) => `${root}/info/${id}/index`),
    text('infoUrl', ({ id }) => `${root}/tabledap/${id}.html`),
    text('summary', summaryOf),
  ];

  return {
    id: ALL_DATASETS,
    columns: fields,

    async *scan({ columns, signal }) {
      const wanted = columns.flatMap(({ name }) => fields.filter((field) => field.name === name));

      for (const dataset of datasets) {
        signal?.throwIfAborted();
        yield [await Promise.all(wanted.map(async (field) => field.read(dataset)))];
      }
    },
  };
}
