import type { Db } from '../../../infra/database';
import { datasetUrl } from '../erddap/server';
import { loadFailures } from '../failing-tasks';
import { createCursors } from '../state';

/** Something that is fetched, and can fail by itself. */
export interface Source {
  /** A feed's name, or an ERDDAP dataset's address. */
  name: string;
  last_success: Date | null;
  last_error: string | null;
  last_error_at: Date | null;
}

const OUTCOMES = ['last_success', 'last_error', 'last_error_at'] as const;

/** A polled service that answers does so more often than this. */
const ANSWERING_MS = 20 * 60_000;

/**
 * The files that a feed keeps failing to get, while it gets others. The one that has failed longest
 * speaks for them. A feed that gets nothing is an outage of its own.
 */
async function failingPart(db: Db, feed: Source, now: Date): Promise<Source[]> {
  if (!hasSucceededSince(feed, new Date(now.getTime() - ANSWERING_MS))) return [];

  const name = `${feed.name} (some files)`;
  const failures = await loadFailures(createCursors(db, feed.name), now.getTime() / 1000);
  const [longest] = [...failures].sort(([, a], [, b]) => a.since - b.since);
  if (!longest) return [{ name, last_success: now, last_error: null, last_error_at: null }];

  const [task, { since, lastAt, error }] = longest;
  const others = failures.size > 1 ? ` (and ${failures.size - 1} more)` : '';

  return [
    {
      name,
      last_success: new Date((since - 1) * 1000),
      last_error: `${task}: ${error}${others}`,
      last_error_at: new Date(lastAt * 1000),
    },
  ];
}

/** These feeds, and each ERDDAP dataset, as one that works would hide another that does not. */
export async function listSources(db: Db, feeds: string[], now: Date): Promise<Source[]> {
  const known = await db
    .selectFrom('feeds')
    .select(['name', ...OUTCOMES])
    .orderBy('name')
    .execute();
  const datasets = await db
    .selectFrom('erddap_datasets')
    .select(['server_url as serverUrl', 'dataset_id as datasetId', 'station', ...OUTCOMES])
    .orderBy('id')
    .execute();
  const running = known.filter(({ name }) => feeds.includes(name));
  const parts = await Promise.all(running.map((feed) => failingPart(db, feed, now)));

  return [
    ...running,
    ...parts.flat(),
    ...datasets.map(({ serverUrl, datasetId, station, ...outcomes }) => ({
      name: datasetUrl({ serverUrl, datasetId }) + (station === null ? '' : ` (${station})`),
      ...outcomes,
    })),
  ];
}

export function hasSucceededSince({ last_success }: Source, time: Date): boolean {
  return last_success !== null && last_success >= time;
}
