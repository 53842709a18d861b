import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { serverBuildOptions } from '../../../shared/tooling/build-server.mjs';
import { ROOT } from '../../../shared/tooling/processes.mjs';
import { startTern } from '../../support/servers.mjs';
import { seedOf, SENSORS, valueSql } from './sensors.mjs';

const { build } = createRequire(join(ROOT, 'shared/package.json'))('esbuild');

const withPlainApp = {
  name: 'plain-app',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/app$/ }, () => ({
      path: join(ROOT, 'e2e/bench/scale/plain-app.mjs'),
    })),
};

/** Builds and starts the server with the routes of plain-app.mjs. It also has `query(text)`. */
export async function startWithPlainTable(scratch, settings) {
  const folder = join(scratch, 'plain-server');

  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  await build({
    ...serverBuildOptions(folder),
    nodePaths: [join(ROOT, 'server/node_modules')],
    plugins: [withPlainApp],
  });

  const all = { ...settings, TERN_SITE_DIR: ROOT };
  const server = await startTern(['--empty'], all, join(folder, 'main.js'));

  return { ...server, query: (text) => server.call('plain/sql', { text }) };
}

/** The ids of a platform's parameters, in the order of `SENSORS`. */
export async function parameterIdsOf(server, { platform_id }) {
  const rows = await server.query(`select * from parameters where platform_id = ${platform_id}`);
  const isOf = (sensor) => (row) =>
    row.standard_name === sensor.standard_name && row.depth === (sensor.depth ?? null);

  return SENSORS.map((sensor) => rows.find(isOf(sensor)).parameter_id);
}

/** A platform's rows lie together, in the order of its file. Live feeds would scatter them further. */
async function fillPlatform(server, platform) {
  const { start, end, step } = platform.span;
  const sensors = (await parameterIdsOf(server, platform)).map((id, index) => {
    const { low, swing, scale, offset } = SENSORS[index];
    const floats = [low, swing, scale, offset].map((number) => `(${number})::float8`);

    return `(${id}, ${seedOf(platform, index)}, ${floats})`;
  });

  // `offset 0` keeps the planner from turning the loops inside out.
  await server.query(`
    insert into plain_readings (parameter_id, time, value)
    select row.* from generate_series(${start}::bigint, ${end}, ${step}) as time, lateral (
      select id, time, ${valueSql()}
      from (values ${sensors}) as sensor (id, seed, low, swing, scale, "offset") offset 0
    ) as row`);
}

/** Gives the plain table every value that the fleet has, then its index, then a vacuum. */
export async function fillPlainTable(server, platforms) {
  await server.query(`
    create table plain_readings (
      time bigint not null,
      value float8 not null,
      parameter_id integer not null,
      qartod smallint not null default 1
    )`);

  // Two halves at once, for a database that has two cores.
  await Promise.all(
    [0, 1].map(async (half) => {
      for (const platform of platforms.filter((_, index) => index % 2 === half)) {
        await fillPlatform(server, platform);
      }
    }),
  );
  await server.query('alter table plain_readings add primary key (parameter_id, time)');
  await server.query('vacuum (analyze) plain_readings');
}
