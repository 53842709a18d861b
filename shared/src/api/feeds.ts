import type { FeedStatus } from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

export function feedsQuery(): ApiQuery<FeedStatus[]> {
  return publicQuery('v1/feeds', {}, { live: true });
}
