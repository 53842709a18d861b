import { percentile, report, reportAtLeast } from '../measure.mjs';
import { addPlatform, importFile, requireAccepted, toCsv } from './fleet.mjs';
import { parameterIdsOf } from './plain-table.mjs';
import { DAY, SENSORS, TEN_MINUTES, timesOf, valuesAt } from './sensors.mjs';
import { download, race, seriesQuery } from './timing.mjs';

const YEAR_ROUNDS = 75;
const IMPORT_ROUNDS = 3;

/** Every value in a packed day, against all that its table and the imports' undo journal take. */
export async function benchDisk(server, name) {
  const [{ sealed, packed, journal, rows, plain }] = await server.query(`
    select (select sum(count) from packed_days) as sealed,
      pg_total_relation_size('packed_days') as packed,
      pg_total_relation_size('import_journal') as journal,
      (select reltuples from pg_class where relname = 'plain_readings') as rows,
      pg_total_relation_size('plain_readings') as plain`);

  report(`${name}: disk for a sealed value`, (packed + journal) / sealed, 'B', 20);
  report(`${name}: of that, the undo journal`, journal / sealed, 'B');
  report(`${name}: disk for a row of the plain table`, plain / rows, 'B');
}

/** Each round asks for another parameter, as a visitor, and no reply of the two is cached. */
export async function benchYear(server, name, platforms) {
  const queries = [];

  for (const platform of platforms.filter(({ span }) => span.end - span.start > 365 * DAY)) {
    const ids = await parameterIdsOf(server, platform);

    queries.push(ids.map((id) => seriesQuery(platform, 365, id)));
  }

  const rivals = (encoding) =>
    ['v2', 'plain'].map((source) => (round) => {
      const query = queries[round % queries.length][(round * 7) % SENSORS.length];

      return download(`${server.url}/api/${source}/obs?${query}`, { 'accept-encoding': encoding });
    });

  for (let round = 0; round < SENSORS.length; round += 1) {
    const [own, plain] = await Promise.all(rivals('identity').map((ask) => ask(round)));
    const count = JSON.parse(own)[0].timestamps.length;

    if (count <= (365 * DAY) / TEN_MINUTES) throw new Error(`A year has only ${count} values`);
    if (!own.equals(plain)) throw new Error('The plain table gives another reply');
  }

  for (const [encoding, label] of [
    ['br', 'brotli'],
    ['identity', 'uncompressed'],
  ]) {
    const [ownMs, plainMs] = await race(rivals(encoding), YEAR_ROUNDS);

    report(`${name}: a year, ${label}`, ownMs, 'ms');
    report(`${name}: a year, ${label}, from the plain table`, plainMs, 'ms');
    reportAtLeast(`${name}: a year, ${label}, times as fast`, plainMs / ownMs, 'x', 3);
  }
}

/** A new platform's file, from its upload to the reply, against inserts of the same values. */
export async function benchBulkImport(server, name, platforms, days) {
  const { end } = platforms[0].span;
  const times = timesOf({ start: end - days * DAY, end, step: TEN_MINUTES });
  const [ownMs, plainMs] = [[], []];

  for (let round = 0; round < IMPORT_ROUNDS; round += 1) {
    const platform = await addPlatform(server, platforms.length + round);
    const file = toCsv(platform, times);
    const startedMs = performance.now();

    requireAccepted(await importFile(server, platform, file), times);
    ownMs.push(performance.now() - startedMs);

    const parameterIds = await parameterIdsOf(server, platform);
    const rows = times.map((time) => valuesAt(platform, time));

    plainMs.push((await server.call('plain/rows', { parameterIds, times, rows })).ms);
  }

  const [own, plain] = [ownMs, plainMs].map(
    (all) => (times.length * SENSORS.length) / percentile(all, 0.5),
  );

  report(`${name}: import with quality control, values`, own, 'k/s');
  report(`${name}: inserts into the plain table, values`, plain, 'k/s');
  reportAtLeast(`${name}: import, times as fast`, own / plain, 'x', 1);
}
