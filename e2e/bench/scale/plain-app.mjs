// Stands in for server/src/app.ts in the benchmark's own build of the server. It adds the plain
// table, whose routes thereby share the product's process, connections, hooks, JSON writer and compression.
import { sql } from 'kysely';
import { buildApp as buildProduct } from '../../../server/src/app';
import { findGaps, listLatest, rangeQuery } from '../../../server/src/features/observations';
import { findParameterKind } from '../../../server/src/features/parameters';
import { sendJson } from '../../../server/src/infra/http';

const ROWS_PER_INSERT = 10_000;
const config = { access: 'public' };
const operator = { config: { access: 'operator' }, schema: { hide: true } };

/** The reply of `v2/obs` for one parameter. */
async function readSeries(db, { query, viewer }) {
  const { startDate, endDate } = rangeQuery.parse(query);
  const id = Number(query.parameterIds);
  const [latest] = await listLatest(db, viewer, { parameterIds: [id] });
  const { rows } = await sql`
    select time, value from plain_readings
    where parameter_id = ${id} and time between ${startDate} and ${endDate} order by time
  `.execute(db);
  const timestamps = new Float64Array(rows.map(({ time }) => time));
  const values = new Float64Array(rows.map(({ value }) => value));

  return [
    {
      obs_dataset_id: latest.obs_dataset_id,
      timestamps,
      parameter_obs: { values: { [id]: values } },
      units: { [id]: findParameterKind(latest.standard_name).configuration.canonical_unit_id },
      gaps: { [id]: findGaps(timestamps, latest.interval_seconds) },
    },
  ];
}

/** Only the statements are timed: the rows are in memory by then, and nothing is checked. */
async function insertRows(db, { parameterIds, times, rows }) {
  const columns = [
    times.flatMap(() => parameterIds),
    times.flatMap((time) => parameterIds.map(() => time)),
    rows.flat(),
  ];
  const startedMs = performance.now();

  for (let at = 0; at < columns[0].length; at += ROWS_PER_INSERT) {
    const [id, time, value] = columns.map((all) => `{${all.slice(at, at + ROWS_PER_INSERT)}}`);

    await sql`
      insert into plain_readings (parameter_id, time, value)
      select * from unnest(${id}::integer[], ${time}::bigint[], ${value}::float8[])
    `.execute(db);
  }
  return { ms: performance.now() - startedMs };
}

function plainFeature(api, { db }) {
  api.get('/plain/obs', { config, schema: { hide: true } }, async (request, reply) =>
    sendJson(reply, await readSeries(db, request)),
  );
  api.post('/plain/rows', operator, ({ body }) => insertRows(db, body));
  api.post('/plain/sql', operator, async ({ body }) => (await sql.raw(body.text).execute(db)).rows);
}

export function buildApp(services) {
  return buildProduct(services, { features: [plainFeature] });
}
