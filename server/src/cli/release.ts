import type { Release, ReleaseChange } from '@tern/shared/contract';
import { REMOTE_NAMES } from '@tern/shared/domain';
import type { Command } from 'commander';
import { readUpload } from '../features/releases';
import { DATA_OPTION, asOperator } from './operator';

type Options = Partial<{ data: string; rollback: true; list: true }>;

function checkName(name: string | undefined): string {
  if (REMOTE_NAMES.some((known) => known === name) && name) return name;

  const cause = name === undefined ? 'Name a remote.' : `There is no remote ${name}.`;
  throw new Error(`${cause} Choose from ${REMOTE_NAMES.join(', ')}.`);
}

function describe({ live }: ReleaseChange): string {
  return live ? `release ${live.release_id}, at ${live.entry}` : 'its installed build';
}

async function list(name: string | undefined, data: string | undefined): Promise<void> {
  if (name !== undefined) checkName(name);

  const all = await asOperator(data, (call) => call<Release[]>('GET', 'v1/releases'));
  const releases = all.filter(({ remote }) => remote === (name ?? remote));

  if (releases.length === 0) console.log('There are no releases: the installed builds are live.');
  for (const { release_id, remote, state, created_at, entry } of releases) {
    const time = `${created_at.slice(0, 16)}Z`;

    console.log(
      [String(release_id).padStart(4), remote.padEnd(13), state.padEnd(11), time, entry].join('  '),
    );
  }
}

async function rollBack(name: string, data: string | undefined): Promise<void> {
  const change = await asOperator(data, (call) =>
    call<ReleaseChange>('POST', `v1/releases/${name}/rollback`),
  );

  console.log(`${name} is back on ${describe(change)}`);
}

async function publish(name: string, source: string, data: string | undefined): Promise<void> {
  const body = /^[a-z]+:\/\//i.test(source) ? { url: source } : await readUpload(source);
  const change = await asOperator(data, (call) =>
    call<ReleaseChange>('POST', `v1/releases/${name}`, body),
  );

  console.log(`${name} is ${change.is_changed ? 'now' : 'already'} on ${describe(change)}`);
}

function run(
  name: string | undefined,
  source: string | undefined,
  options: Options,
): Promise<void> {
  const { data } = options;

  if ([source, options.rollback, options.list].filter(Boolean).length !== 1) {
    throw new Error('Use one of: release NAME DIR|URL, release --rollback NAME, release --list.');
  }
  if (source) return publish(checkName(name), source, data);
  return options.rollback ? rollBack(checkName(name), data) : list(name, data);
}

export function addReleaseCommand(program: Command): void {
  program
    .command('release')
    .description("publish one remote's build to the site, with no restart, or take it back")
    .argument('[name]', REMOTE_NAMES.join(', '))
    .argument('[source]', 'its dist folder, which is copied, or a URL that goes on serving it')
    .option('--rollback', 'go back to what was live before')
    .option('--list', 'show the releases that are kept')
    .option(...DATA_OPTION)
    .action(run);
}
