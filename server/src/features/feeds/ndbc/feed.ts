import type { Feed } from '../feed';
import { scheduleTasks, type Task } from '../schedule';
import { followArchives } from './archives';
import { Directory } from './directory';
import { createDownload } from './download';
import { followNewestRows } from './newest-rows';
import { followStationFiles } from './station-files';
import { openStationPlatforms } from './station-platforms';

/** The Great Lakes stations of NOAA's National Data Buoy Center. */
export const ndbcFeed: Feed = {
  name: 'ndbc',

  async open(context) {
    const download = createDownload(context);
    const platforms = await openStationPlatforms(context);
    const directory = new Directory(context, download, (stations) => platforms.describe(stations));

    const parts = { context, download, directory, platforms };
    const newestRows = followNewestRows(parts);
    const fileTasks = await followStationFiles(parts, newestRows.heardAt);
    const archiveTasks = followArchives(parts);

    /** Archives come last, and wait for both lists, without which a station may be unknown. */
    async function laterTasks(): Promise<Task[]> {
      const archives = await archiveTasks();
      const isStarted = newestRows.isSettled();
      const dueAt = isStarted && directory.isComplete ? 0 : Infinity;

      return [...(isStarted ? fileTasks() : []), ...archives.map((task) => ({ ...task, dueAt }))];
    }

    // The newest rows fill the map, so they have the database to themselves at the start.
    return scheduleTasks(context, async () => [
      ...directory.tasks(),
      ...(directory.isReady ? [newestRows.task()] : []),
      ...(await laterTasks()),
    ]);
  },
};
