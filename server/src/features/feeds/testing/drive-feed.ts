import type { FeedStatus } from '@tern/shared/contract';
import type { TestApp } from '../../../testing';
import type { Feed } from '../feed';
import { createFeedContext } from '../runner';

export interface Clock {
  seconds: number;
}

/** Starts a feed as a new process would, on a clock that the test moves. */
export function driveFeed(
  site: TestApp,
  feed: Feed,
  clock: Clock,
  signal = new AbortController().signal,
) {
  return feed.open({
    ...createFeedContext(site.services, feed.name, signal),
    now: () => clock.seconds,
  });
}

export async function feedStatusOf(site: TestApp): Promise<FeedStatus> {
  const [status] = (await site.get('/api/v1/feeds')).json();

  return status;
}
