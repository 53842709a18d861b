import { MINUTE_SECONDS } from '@tern/shared/domain';
import { errorMessage } from '../../../infra/errors';
import { readTable, toSeries } from '../../readers';
import type { FeedContext } from '../feed';
import type { Task } from '../schedule';
import type { Directory } from './directory';
import { PATIENCE, followFile, type Download } from './download';
import { reportProblems } from '../problems';
import type { StationPlatforms } from './station-platforms';
import { isOnTheLakes } from './stations';

const PATH = '/data/latest_obs/latest_obs.txt';
const POLL_SECONDS = 10 * MINUTE_SECONDS;

export interface Parts {
  context: FeedContext;
  download: Download;
  directory: Directory;
  platforms: StationPlatforms;
}

export interface NewestRows {
  /** The time of each station's newest row. */
  heardAt: ReadonlyMap<string, number>;
  /** False until a poll has succeeded, or the feed's patience with it has run out. */
  isSettled(): boolean;
  task(): Task;
}

/** Polls the one file that holds the newest row of every station in the world. */
export function followNewestRows({ context, download, directory, platforms }: Parts): NewestRows {
  const heardAt = new Map<string, number>();
  let dueAt = 0;
  let attempts = 0;

  const poll = followFile(download, PATH, async (text) => {
    const { fields, rows, problems } = readTable(text);
    const [north = -1, east = -1, named = -1] = ['LAT', 'LON', 'STN'].map((name) =>
      fields.findIndex((field) => field.name === name),
    );
    if (named < 0) throw new Error('the header has no STN column');

    for (const row of rows) {
      context.signal.throwIfAborted();

      const station = directory.stations.get(row.stationId ?? '');

      if (station) {
        heardAt.set(station.id, row.time);

        // A row that cannot be stored now comes again in its station's own file.
        const refusals = await platforms
          .store(station, toSeries({ fields, rows: [row] }))
          .catch((error: unknown) => [errorMessage(error)]);
        problems.push(...refusals.map((reason) => `${station.id}: ${reason}`));
      } else if (isOnTheLakes(row.values[north] ?? 0, row.values[east] ?? 0)) {
        directory.readAgainSoon();
      }
    }

    await reportProblems(context.report, PATH, problems);
  });

  async function run(): Promise<void> {
    const startedAt = context.now();

    await poll().finally(() => (attempts += 1));
    dueAt = startedAt + POLL_SECONDS;
    await context.report.success();
  }

  return {
    heardAt,
    isSettled: () => dueAt > 0 || attempts >= PATIENCE,
    task: () => ({ name: PATH, dueAt, pending: dueAt === 0 ? 1 : 0, run }),
  };
}
