import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { REMOTE_NAMES, type RemoteName } from '@tern/shared/domain';
import { isKey, type Blobs } from '../../infra/blobs';
import { HttpProblem } from '../../infra/errors';
import { CACHE_FOR_GOOD, acceptedEncoding, type App } from '../../infra/http';

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Each file is stored in all of these, so that no request waits for compression. Best first. */
const ENCODINGS: Record<string, (bytes: Buffer) => Promise<Buffer>> = {
  br: promisify(brotliCompress),
  gzip: (bytes) => promisify(gzip)(bytes, { level: 9 }),
  identity: (bytes) => Promise.resolve(bytes),
};

function folderKey(name: RemoteName, folder: string): string {
  return `releases/${name}/${folder}`;
}

export function deleteFiles(blobs: Blobs, name: RemoteName, folder: string): Promise<void> {
  return blobs.deleteFolder(folderKey(name, folder));
}

/** Resolves to a new folder, which nothing is ever added to or changed in. */
export async function storeFiles(
  blobs: Blobs,
  name: RemoteName,
  files: Map<string, Buffer>,
): Promise<string> {
  const folder = randomUUID();

  try {
    for (const [file, bytes] of files) {
      for (const [encoding, encode] of Object.entries(ENCODINGS)) {
        await blobs.put(`${folderKey(name, folder)}/${encoding}/${file}`, await encode(bytes));
      }
    }
    return folder;
  } catch (error) {
    await deleteFiles(blobs, name, folder).catch(() => undefined);
    throw error;
  }
}

/** The address is the key, so any replica serves a release that it has not yet heard of. */
export function serveReleasedFiles(app: App, blobs: Blobs): void {
  for (const name of REMOTE_NAMES) {
    app.get<{ Params: { folder: string; file: string } }>(
      `/remotes/${name}/releases/:folder/:file`,
      { config: { access: 'public' }, schema: { hide: true }, compress: false },
      async ({ params: { folder, file }, headers }, reply) => {
        const encoding = acceptedEncoding({ headers }, Object.keys(ENCODINGS)) ?? 'identity';
        const key = `${folderKey(name, folder)}/${encoding}/${file}`;
        const isPossible = /^[\da-f-]{36}$/.test(folder) && !file.includes('/') && isKey(key);
        const bytes = isPossible ? await blobs.read(key) : undefined;
        if (!bytes) throw new HttpProblem(404, `No release of ${name} has this file.`);

        if (encoding !== 'identity') reply.header('content-encoding', encoding);
        return reply
          .type(TYPES[extname(file)] ?? 'application/octet-stream')
          .headers({ 'cache-control': CACHE_FOR_GOOD, vary: 'accept-encoding' })
          .send(bytes);
      },
    );
  }
}
