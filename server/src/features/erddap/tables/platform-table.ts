import type { Db } from '../../../infra/database';
import { ALL_TIME, streamRows } from '../../exports';
import { byStandardName, depthsOf, type Dataset } from '../datasets';
import { coordinates, labels, type Variable } from './coordinates';
import { valuesAndFlags } from './measurements';
import type { Table } from './table';

export function variablesOf(dataset: Dataset): Variable[] {
  const measured = byStandardName(dataset.series).flatMap(valuesAndFlags);

  return [...coordinates(dataset), ...measured, ...labels(dataset)];
}

/** One row for each time and depth at which a variable that the query names has a reading. */
export function platformTable(db: Db, dataset: Dataset): Table {
  const { id, platform, lastTime } = dataset;
  const variables = variablesOf(dataset);

  // A buoy with one thermometer then has one row for each time, with its wind in it.
  const [shallowest = null] = depthsOf(dataset.series);
  const rowDepths = new Map(
    dataset.series.map(({ parameterId, depthMeters }) => [parameterId, depthMeters ?? shallowest]),
  );

  return {
    id,
    lastTime,
    columns: variables,

    async *scan({ columns, shown, start, end, signal }) {
      const wanted = columns.flatMap(({ name }) => variables.filter((one) => one.name === name));
      const named = new Set(wanted.flatMap((variable) => variable.series ?? []));
      const series = named.size > 0 ? [...named] : dataset.series;
      const shownNames = new Set(shown.map(({ name }) => name));
      const request = { platform, series, start, end, rowDepths, signal };

      for await (const rows of streamRows(db, { ...request, status: 'active' })) {
        yield rows.map((row) => wanted.map((variable) => variable.read(row, shownNames)));
      }
    },
  };
}

export async function firstTimeOf(db: Db, { platform, series }: Dataset): Promise<number | null> {
  const first = await streamRows(db, { platform, series, ...ALL_TIME, status: 'active' }).next();

  return first.done ? null : (first.value[0]?.time ?? null);
}
