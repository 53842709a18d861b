import { feedStatus } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import type { FeedName } from '../../infra/settings';
import type { Feed } from './feed';
import { ndbcFeed } from './ndbc/feed';
import { runFeed } from './runner';
import { listFeeds, registerFeed } from './state';

const PUBLIC_FEEDS: Record<FeedName, Feed> = { ndbc: ndbcFeed };

/** Runs the feeds that the settings choose, or the given one in the demo, and reports on them. */
export function feedsFeature(demoFeed: Feed): Feature {
  return async (api, services) => {
    const { db, jobs, settings } = services;
    const feeds =
      settings.mode === 'demo' ? [demoFeed] : settings.feeds.map((name) => PUBLIC_FEEDS[name]);
    const names = feeds.map((feed) => feed.name);

    for (const feed of feeds) {
      await registerFeed(services, feed.name);
      jobs.atStart(`feed ${feed.name}`, (signal) => runFeed(services, feed, signal));
    }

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
      () => listFeeds(db, names),
    );
  };
}
