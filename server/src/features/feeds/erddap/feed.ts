import { inTurn, type SpanTasks } from '../coverage';
import type { Feed } from '../feed';
import { scheduleTasks } from '../schedule';
import { FEED_NAME, datasetIds, loadDatasets } from './datasets';
import { followDataset } from './follow';
import type { GetTable } from './server';

/** The ERDDAP datasets that site admins have added. It contacts no host until they add one. */
export function erddapFeed(get: GetTable): Feed {
  return {
    name: FEED_NAME,

    open(context) {
      const { db } = context.services;
      const followers = new Map<number, () => SpanTasks>();

      return Promise.resolve(
        scheduleTasks(context, async () => {
          const ids = await datasetIds(db);
          const added = ids.filter((id) => !followers.has(id));

          for (const dataset of added.length > 0 ? await loadDatasets(db, added) : []) {
            followers.set(dataset.id, followDataset(context, get, dataset));
          }
          for (const id of followers.keys()) {
            if (!ids.includes(id)) followers.delete(id);
          }
          return inTurn([...followers.values()].map((tasks) => tasks()));
        }),
      );
    },
  };
}
