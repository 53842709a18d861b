import type { Feed } from '../feed';
import { scheduleTasks } from '../schedule';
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

    // The newest rows fill the map, so they have the database to themselves at the start.
    return scheduleTasks(context, () => [
      ...directory.tasks(),
      ...(directory.isReady ? [newestRows.task()] : []),
      ...(newestRows.isSettled() ? fileTasks() : []),
    ]);
  },
};
