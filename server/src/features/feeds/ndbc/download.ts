import type { HttpReply } from '../../../infra/http-client';
import { connect } from '../connect';
import type { FeedContext } from '../feed';

/** After this many failures of a file that it starts from, the feed goes on without it. */
export const PATIENCE = 3;

export type Download = (path: string, etag?: string | null) => Promise<HttpReply>;

export function createDownload({ services: { settings }, signal }: FeedContext): Download {
  const client = connect(settings, { baseUrl: settings.ndbcUrl });

  return (path, etag) => client.get(path, { etag, signal });
}

/**
 * Follows a file that must exist, and hands each new version to `take`. A version counts as seen
 * only once it has been taken without an error.
 */
export function followFile(
  download: Download,
  path: string,
  take: (text: string) => Promise<void> | void,
): () => Promise<void> {
  let etag: string | null = null;

  return async () => {
    const reply = await download(path, etag);

    if (reply.kind === 'not-found') throw new Error('status 404 Not Found');
    if (reply.kind === 'unchanged') return;

    await take(reply.body.toString());
    etag = reply.etag;
  };
}
