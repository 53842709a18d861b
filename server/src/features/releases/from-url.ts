import type { RemoteName } from '@tern/shared/domain';
import { errorMessage } from '../../infra/errors';
import { createHttpClient } from '../../infra/http-client';
import type { Settings } from '../../infra/settings';
import { checkBuild, parseBuild, refuse, type Candidate } from './build';

const TIMEOUT_MS = 20_000;
/** It goes into the content security policy, where other characters have meanings of their own. */
const PLAIN_FOLDER = /^https?:\/\/[a-z\d.-]+(:\d+)?\/([\w.~%@+-]+\/)*$/;

function isOnThisMachine(url: string): boolean {
  return /^(localhost|127(\.\d+){3})$/.test(new URL(url).hostname);
}

/** The folder that browsers will be sent to, ending in a slash. */
export function folderUrl(given: string, { publicUrl }: Pick<Settings, 'publicUrl'>): string {
  const href = URL.canParse(given) ? new URL(given).href : '';
  const url = href.replace(/(\/|\/remote\.json)?$/, '/');

  if (!PLAIN_FOLDER.test(url)) {
    refuse('The URL must be a plain folder, such as https://cdn.example.org/mfe-map/2/.');
  }
  if (!isOnThisMachine(url) && !url.startsWith('https:')) {
    refuse('The URL must be https, as its scripts run with the rights of whoever is signed in.');
  }
  if (isOnThisMachine(url) && publicUrl && !isOnThisMachine(publicUrl)) {
    refuse(`Visitors to ${publicUrl} cannot reach ${url}.`);
  }
  return url;
}

/** Fetches every file once, so that a build which is half uploaded is not released. */
export async function fromUrl(
  name: RemoteName,
  given: string,
  settings: Settings,
): Promise<Candidate> {
  const url = folderUrl(given, settings);
  const maxBytes = settings.maxJsonBytes;
  const client = createHttpClient({
    baseUrl: url,
    userAgent: 'Tern',
    timeoutMs: TIMEOUT_MS,
    maxBytes,
  });

  async function fetchFile(file: string): Promise<Buffer> {
    const reply = await client
      .get(`/${file}`)
      .catch((error: unknown) => refuse(`${url}${file} failed: ${errorMessage(error)}.`));

    return reply.kind === 'content' && reply.body.length > 0
      ? reply.body
      : refuse(`${url}${file} is missing or empty.`);
  }

  const build = parseBuild(String(await fetchFile('remote.json')), `${url}remote.json`);
  const files = new Map<string, Buffer>();
  let totalBytes = 0;

  checkBuild(name, build);
  for (const file of build.files) {
    const bytes = await fetchFile(file);

    totalBytes += bytes.length;
    if (totalBytes > maxBytes) refuse(`The build is over TERN_MAX_JSON_BYTES, ${maxBytes} bytes.`);
    files.set(file, bytes);
  }
  return { build, files, url };
}
