import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { freePorts, startService, until } from './programs.mjs';

const run = promisify(execFile);
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function subfolder(scratch, name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** PostgreSQL refuses to run as root. */
function postgresUser() {
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));

  return process.getuid() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

export const HAS_POSTGRES = existsSync(DEBIAN_POSTGRES);

/** Debian's, with an empty database whose owner is no superuser. Its stop is a crash. */
export async function startPostgres(scratch, settings = {}) {
  const newest = Math.max(...readdirSync(DEBIAN_POSTGRES).map(Number));
  const program = (name) => join(DEBIAN_POSTGRES, String(newest), 'bin', name);
  const [port] = await freePorts(1);
  const folder = subfolder(scratch, 'postgres');
  const options = { cwd: folder, ...postgresUser() };

  const urlOf = (name) => `postgres://${name}@127.0.0.1:${port}/${name}`;
  const query = async (text, name = 'tern') =>
    (await run(program('psql'), ['-XAtc', text, urlOf(name)])).stdout.trim();
  const flags = [
    ...['-D', '.', '-h', '127.0.0.1', '-p', port, '-k', '', '-F'],
    ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`),
  ];
  const start = () =>
    startService(program('postgres'), flags, {
      ...options,
      signal: 'SIGQUIT',
      isReady: () => query('select 1', 'postgres'),
    });

  if (options.uid) chownSync(folder, options.uid, options.gid);
  await run(program('initdb'), '-D . -U postgres -A trust -E UTF8 --no-sync'.split(' '), options);

  let stop = await start();
  await query('create user tern', 'postgres');
  await query('create database tern owner tern', 'postgres');

  return {
    settings: { TERN_DATABASE_URL: urlOf('tern') },
    query,
    crash: () => stop(),
    restart: async () => void (stop = await start()),
  };
}

/** SeaweedFS with one empty bucket. The program is `TERN_TEST_WEED`, or else `weed`. */
export async function startSeaweed(scratch) {
  const folder = subfolder(scratch, 'seaweed');
  const ports = await freePorts(8);
  const [master, volume, filer, s3] = ports;
  const [accessKey, secretKey] = [8, 20].map((bytes) => randomBytes(bytes).toString('hex'));
  const identity = { name: 'tern', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };

  const flags = [
    ...['-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...Object.entries({ master, volume, filer, s3 }).flatMap(([name, port], index) => [
      `-${name}.port=${port}`,
      `-${name}.port.grpc=${ports[index + 4]}`,
    ]),
    ...['-master.peers=none', '-master.volumeSizeLimitMB=64', '-volume.max=20'],
    ...['-volume.minFreeSpace=100MiB', `-filer.localSocket=${folder}/filer.sock`],
    ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0', `-s3.localSocket=${folder}/s3.sock`],
  ];

  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const stop = await startService(process.env.TERN_TEST_WEED ?? 'weed', ['server', ...flags], {
    cwd: folder,
    signal: 'SIGKILL',
    isReady: async () => (await fetch(`http://127.0.0.1:${s3}/status`)).ok,
  });

  // A bucket is a folder of the filer.
  await until('SeaweedFS makes a bucket', async () => {
    return (await fetch(`http://127.0.0.1:${filer}/buckets/tern/`, { method: 'POST' })).ok;
  });

  const settings = {
    TERN_S3_URL: `http://127.0.0.1:${s3}/tern`,
    TERN_S3_ACCESS_KEY: accessKey,
    TERN_S3_SECRET_KEY: secretKey,
  };
  return { settings, stop };
}

/** The configuration in docs/replicas.md, with these ports and without TLS. */
export async function startNginx(scratch, port, replicaPorts) {
  const folder = subfolder(scratch, 'nginx');
  const upstreams = [...replicaPorts];
  const site = /```nginx\n(.+?)```/s
    .exec(readFileSync(join(ROOT, 'docs/replicas.md'), 'utf8'))[1]
    .replace(/server [^\s;{]+/g, () => `server 127.0.0.1:${upstreams.shift()}`)
    .replace(/listen .+/g, `listen 127.0.0.1:${port};`)
    .replace(/ssl_.+/g, '');
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const url = `http://127.0.0.1:${port}`;

  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join(' ')}\n${site}}`,
  );
  await startService('/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    signal: 'SIGTERM',
    isReady: async () => (await fetch(`${url}/readyz`)).ok,
  });
  return url;
}
