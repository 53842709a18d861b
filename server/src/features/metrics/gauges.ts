import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { Counter, Gauge, Registry } from 'prom-client';
import { version } from '../../../package.json';
import { databaseBytes } from '../../infra/database/upkeep';
import { diskSpace } from '../../infra/folder/room';
import type { Services } from '../../infra/services';
import { lastBackup } from '../backups';

/** Prometheus gives a scrape 10 s. */
const DATABASE_PATIENCE_MS = 5000;

type Sample = [value: number, labels?: Record<string, string>];
type Family = [name: string, help: string, ...samples: Sample[]];

const seconds = (time?: Date | null): number => Math.floor(Number(time ?? 0) / 1000);

async function ofReplica({ settings }: Services): Promise<Family[]> {
  const { freeBytes, totalBytes } = await diskSpace(settings.dataDir);

  return [
    ['tern_info', 'The version that runs.', [1, { version, mode: settings.mode }]],
    ['tern_disk_free_bytes', "Room on the data folder's disk.", [freeBytes]],
    ['tern_disk_size_bytes', "The size of the data folder's disk.", [totalBytes]],
    ['process_resident_memory_bytes', 'Memory in use.', [process.memoryUsage.rss()]],
    ['process_start_time_seconds', 'When it started.', [performance.timeOrigin / 1000]],
  ];
}

async function ofSite({ db, settings }: Services): Promise<Family[]> {
  const running: string[] = settings.feeds;
  const known = await db.selectFrom('feeds').selectAll().orderBy('name').execute();
  const feeds = known.filter(({ name, last_success }) =>
    name === 'erddap' || name === 'demo' ? last_success : running.includes(name),
  );
  const byFeed = (read: (feed: (typeof feeds)[number]) => number): Sample[] =>
    feeds.map((feed) => [read(feed), { feed: feed.name }]);

  const { rows } = await sql<Record<'newest' | 'outages' | 'jobs' | 'notices', number | null>>`
    select (select max(time) from latest_readings) as newest,
      (select count(*) from feed_outages where is_told) as outages,
      (select count(*) from pgboss.job where state < 'active' and start_after <= now()) as jobs,
      (select count(*) from alert_notices where outcome is null) as notices`.execute(db);
  const { newest, outages, jobs, notices } = rows[0] ?? {};

  return [
    ['tern_database_size_bytes', 'The size of the database.', [await databaseBytes(db)]],
    ['tern_newest_reading_timestamp_seconds', 'Of any platform, or 0.', [newest ?? 0]],
    ['tern_jobs_waiting', 'Jobs that are due and have not begun.', [jobs ?? 0]],
    ['tern_notices_waiting', "Alerts' mails and texts that are yet to be sent.", [notices ?? 0]],
    ['tern_feed_outages', 'Feeds and ERDDAP datasets that keep failing.', [outages ?? 0]],
    ['tern_feed_pending', 'Back-fill work left.', ...byFeed((feed) => feed.pending)],
    [
      'tern_feed_last_success_timestamp_seconds',
      'When the feed last fetched something, or 0.',
      ...byFeed((feed) => seconds(feed.last_success)),
    ],
    [
      'tern_last_backup_timestamp_seconds',
      'When the last backup was finished, or 0.',
      [seconds((await lastBackup(db))?.finished_at)],
    ],
  ];
}

/** How things stand now. What the database cannot say is left out, and never given stale. */
export async function readGauges(services: Services): Promise<Registry> {
  const registry = new Registry();
  const registers = [registry];
  const site = await Promise.race([
    ofSite(services).catch((err: unknown) => services.log.warn({ err }, 'Metrics are missing')),
    sleep(DATABASE_PATIENCE_MS, undefined, { ref: false }),
  ]);
  const families: Family[] = [
    ...(await ofReplica(services)),
    ['tern_database_up', 'Whether the database answers.', [site ? 1 : 0]],
    ...(site ?? []),
  ];

  for (const [name, help, ...samples] of families) {
    if (samples.length === 0) continue;

    const labelNames = Object.keys(samples[0]?.[1] ?? {});
    const gauge = new Gauge({ name, help, labelNames, registers });

    for (const [value, labels = {}] of samples) gauge.set(labels, value);
  }

  const { user, system } = process.cpuUsage();
  const cpu = new Counter({ name: 'process_cpu_seconds_total', help: 'Time used.', registers });

  cpu.inc((user + system) / 1e6);
  return registry;
}
