import { feedStatus } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import type { FeedName } from '../../infra/settings';
import { coopsFeed } from './coops/feed';
import { FEED_NAME as ERDDAP, datasetIds } from './erddap/datasets';
import { erddapFeed } from './erddap/feed';
import { erddapRoutes } from './erddap/routes';
import { connectToServers } from './erddap/server';
import type { Feed } from './feed';
import { glofsFeed } from './glofs/feed';
import { archiveRoutes } from './ndbc/archive-routes';
import { ndbcFeed } from './ndbc/feed';
import { scheduleFeedWatch } from './outages/watch';
import { runFeed } from './runner';
import { listFeeds, registerFeed } from './state';
import { addStationRoutes } from './station-routes';

/** The weather service is asked on demand, by the weather feature. */
const POLLED: Record<FeedName, Feed[]> = {
  ndbc: [ndbcFeed],
  coops: [coopsFeed],
  nws: [],
  glofs: [glofsFeed],
};

/** Runs the feeds that the settings choose, or the given one in the demo, and reports on them. */
export function feedsFeature(demoFeed: Feed): Feature {
  return async (api, services) => {
    const { db, jobs, settings } = services;
    const isDemo = settings.mode === 'demo';
    const getTable = connectToServers(settings);
    const feeds = isDemo
      ? [demoFeed]
      : [...settings.feeds.flatMap((name) => POLLED[name]), erddapFeed(getTable)];

    async function shownNames(): Promise<string[]> {
      if (isDemo) return [demoFeed.name];
      return (await datasetIds(db)).length > 0 ? [...settings.feeds, ERDDAP] : settings.feeds;
    }

    for (const feed of feeds) {
      await registerFeed(services, feed.name);
      jobs.atStart(`feed ${feed.name}`, (signal) => runFeed(services, feed, signal));
    }
    if (!isDemo) scheduleFeedWatch(services);

    api.get(
      '/v1/feeds',
      {
        config: { access: 'public' },
        schema: {
          tags: ['Feeds'],
          summary: 'How each running feed is doing',
          response: { 200: z.array(feedStatus) },
        },
      },
      async () => listFeeds(db, await shownNames()),
    );

    addStationRoutes(api, services);
    await archiveRoutes(api, services);
    await erddapRoutes(getTable)(api, services);
  };
}
