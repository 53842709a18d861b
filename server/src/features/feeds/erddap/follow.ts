import { setImmediate as breathe } from 'node:timers/promises';
import { DAY_SECONDS, MINUTE_SECONDS, toIsoTime } from '@tern/shared/domain';
import { errorMessage } from '../../../infra/errors';
import { TooLargeError } from '../../../infra/http-client';
import { ingestSeries } from '../../ingest';
import { followSpans, type Span, type SpanTasks } from '../coverage';
import type { FeedContext } from '../feed';
import { describeProblems } from '../problems';
import { storableError } from '../state';
import { updateDataset, type Dataset } from './datasets';
import { fetchInfo } from './info';
import { PACE } from './pace';
import { planDataset, stationConstraints, type Plan } from './plan';
import { readRows, variablesToFetch } from './rows';
import { queryPath, type GetTable, type Table } from './server';

/** A span that is too large is halved, down to this. */
const SHORTEST_SPAN_SECONDS = 10 * MINUTE_SECONDS;
/** Read and stored at once, between which visitors are answered. */
const CELLS_AT_ONCE = 40_000;

export function followDataset(
  { services, report, now, signal }: FeedContext,
  get: GetTable,
  dataset: Dataset,
): () => SpanTasks {
  const { db } = services;
  const { id, platform_type: type } = dataset;
  const address = { serverUrl: dataset.server_url, datasetId: dataset.dataset_id };
  const name = `dataset ${id}`;
  let known: { plan: Plan; at: number } | undefined;

  /** Variables come and go as sensors do, so the description is read daily and after a failure. */
  async function currentPlan(): Promise<Plan> {
    if (known && now() - known.at < DAY_SECONDS) return known.plan;

    const plan = planDataset(
      await fetchInfo(get, address, signal),
      dataset.choices,
      type === 'glider',
    );

    await updateDataset(db, id, { variables: JSON.stringify(plan.variables) });
    if (plan.measured.length === 0) throw new Error('none of its variables can be read any longer');
    known = { plan, at: now() };
    return plan;
  }

  const noteError = (message: string): Promise<void> =>
    updateDataset(db, id, { last_error: storableError(message), last_error_at: new Date() });

  async function store(table: Table, plan: Plan): Promise<number[]> {
    const rowsAtOnce = Math.ceil(CELLS_AT_ONCE / Math.max(1, table.columnNames.length));
    const problems = new Set<string>();
    const times: number[][] = [];

    for (let start = 0; start < table.rows.length; start += rowsAtOnce) {
      await breathe(undefined, { signal });

      const read = readRows(
        { ...table, rows: table.rows.slice(start, start + rowsAtOnce) },
        plan,
        type,
      );
      const { rejected } = await ingestSeries(services, dataset.obs_dataset_id, read.series);

      for (const problem of [...read.problems, ...rejected.map(({ reason }) => reason)])
        problems.add(problem);
      times.push(read.times);
    }

    const leftOut = describeProblems([...problems]);

    if (leftOut) {
      await noteError(leftOut);
      await report.error(`${name}: ${leftOut}`);
    }
    return times.flat();
  }

  async function fetchSpan([from, to]: Span, plan: Plan): Promise<number[]> {
    const path = queryPath(address.datasetId, variablesToFetch(plan, type), [
      ...stationConstraints(plan.station, dataset.station),
      `time>=${toIsoTime(from)}`,
      `time<=${toIsoTime(to)}`,
    ]);

    try {
      const table = await get(address.serverUrl, path, signal);

      return table ? await store(table, plan) : [];
    } catch (error) {
      if (!(error instanceof TooLargeError) || to - from <= SHORTEST_SPAN_SECONDS) throw error;

      const middle = Math.floor((from + to) / 2);

      return [...(await fetchSpan([middle, to], plan)), ...(await fetchSpan([from, middle], plan))];
    }
  }

  async function fetch(span: Span): Promise<number[]> {
    try {
      const times = await fetchSpan(span, await currentPlan());

      await updateDataset(db, id, { last_success: new Date() });
      await report.success();
      return times;
    } catch (error) {
      known = undefined;
      if (!signal.aborted) await noteError(errorMessage(error));
      throw error;
    }
  }

  return followSpans({
    name,
    pace: PACE,
    coverage: dataset.coverage,
    now,
    fetch,
    save: (coverage) => updateDataset(db, id, { coverage: JSON.stringify(coverage) }),
  });
}
