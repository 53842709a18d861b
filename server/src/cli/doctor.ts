import type { Command } from 'commander';
import type { Finding } from '../features/doctor';
import { printable } from '../infra/printable';
import { FEED_NAMES, readSettings, type FeedName } from '../infra/settings';
import { DATA_OPTION, asOperator } from './operator';
import { withProgress } from './progress';

interface Options {
  data?: string;
  feeds?: string;
  mailTo?: string;
  json?: true;
}

const LABELS = { ok: 'ok', warning: 'WARNING', problem: 'PROBLEM' };

/** Those of the flag, or of a shell that is set up to serve live. Otherwise the site decides. */
function chosenFeeds(flag: string | undefined): FeedName[] | undefined {
  if (flag === undefined && process.env.TERN_MODE !== 'live') return undefined;

  const env = { TERN_MODE: 'live', TERN_FEEDS: process.env.TERN_FEEDS };
  return readSettings(env, { feeds: { flag: '--feeds', value: flag } }).feeds;
}

/** A detail may quote an outside service, which must not drive the terminal. */
function asLines({ check, status, detail, advice }: Finding): string {
  const head = `${LABELS[status].padEnd(9)}${check.padEnd(13)}`;
  const lines = [head + detail, ...(advice ? [`${' '.repeat(head.length)}To do: ${advice}`] : [])];

  return lines.map(printable).join('\n');
}

async function doctor({ data, feeds, mailTo, json }: Options): Promise<void> {
  const body = { feeds: chosenFeeds(feeds), mail_to: mailTo };
  const findings = await withProgress(
    () => 'Checking',
    asOperator(data, (call) => call<Finding[]>('POST', 'v1/doctor', body)),
  );
  const failed = findings.filter(({ status }) => status === 'problem').map(({ check }) => check);

  console.log(json ? JSON.stringify(findings, null, 2) : findings.map(asLines).join('\n'));
  if (failed.length > 0) throw new Error(`Found problems: ${[...new Set(failed)].join(', ')}.`);
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the feeds, mail, public URL, disk and backups, and say what to do')
    .option('--feeds <a,b>', `ask these in place of the site's: ${FEED_NAMES.join(', ')}`)
    .option('--mail-to <address>', 'also send a test message')
    .option('--json', 'print the findings as JSON')
    .option(...DATA_OPTION)
    .action(doctor);
}
