import { existsSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { text as readText } from 'node:stream/consumers';
import { buildApp } from '../app';
import { HttpProblem, errorMessage } from '../infra/errors';
import { readKind } from '../infra/folder/data-folder';
import { isLocked } from '../infra/folder/lock';
import { requireOwnDatabase } from '../infra/folder/own-database';
import { readAddress, type ServerAddress } from '../infra/folder/server-address';
import { openServices } from '../infra/services';
import { readSettings, type Settings } from '../infra/settings';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Calls the API with the operator token. A stream is sent as it is. A refusal throws its problem. */
export type CallApi = <Reply>(method: Method, path: string, body?: object) => Promise<Reply>;

interface Sending {
  method: Method;
  headers: Record<string, string>;
  body?: string | Readable;
}
type Transport = (path: string, sending: Sending) => Promise<{ status: number; text: string }>;

export const DATA_OPTION = [
  '--data <folder>',
  "the server's data folder (default: .tern/demo or .tern/real, whichever is in use)",
] as const;

const MODES = { demo: 'demo', real: 'empty' };
const DEFAULT_FOLDERS = ['.tern/demo', '.tern/real'];

async function defaultFolder(): Promise<string | undefined> {
  const existing = DEFAULT_FOLDERS.filter((folder) => existsSync(folder));
  if (existing.length < 2) return existing[0];

  const locks = await Promise.all(existing.map((folder) => isLocked(resolve(folder))));
  const [running, ...others] = existing.filter((_, index) => locks[index]);
  if (running && others.length === 0) return running;

  throw new Error(`Both ${DEFAULT_FOLDERS.join(' and ')} hold data. Choose one with --data.`);
}

/** The folder itself says whether its data is a demo's. */
export async function settingsFor(data: string | undefined): Promise<Settings> {
  const { TERN_DATA_DIR, TERN_MODE } = process.env;
  const folder = data ?? (TERN_DATA_DIR || TERN_MODE ? undefined : await defaultFolder());
  const flags = { dataDir: { flag: '--data', value: folder } };
  const { dataDir, mode } = readSettings(process.env, flags);

  const kind = await readKind(dataDir);
  if (!kind && !TERN_MODE) {
    throw new Error(
      `${dataDir} holds no data yet. Check --data. For a new site, run tern serve or set TERN_MODE.`,
    );
  }

  const found = { TERN_DATA_DIR: dataDir, TERN_MODE: kind ? MODES[kind] : mode };
  return readSettings({ TERN_LOG_LEVEL: 'error', ...process.env, ...found });
}

function caller(token: string, transport: Transport): CallApi {
  return async <Reply>(method: Method, path: string, body?: object) => {
    const isFile = body instanceof Readable;
    const { status, text } = await transport(`/api/${path}`, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
      body: isFile ? body : body && JSON.stringify(body),
    });
    const reply = (text ? JSON.parse(text) : undefined) as Reply & { detail?: string };

    if (status >= 400)
      throw new HttpProblem(status, reply?.detail ?? `The server answered ${status}.`, reply);
    return reply;
  };
}

/** Not `fetch`, which gives up on a reply that takes five minutes. */
function send(url: string, { method, headers, body }: Sending): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method, headers }, resolve).on('error', reject);

    if (body instanceof Readable) body.on('error', reject).pipe(outgoing);
    else outgoing.end(body);
  });
}

export async function addressOf(dataDir: string): Promise<ServerAddress> {
  const address = await readAddress(dataDir);
  if (!address) throw new Error(`${dataDir} is in use, but no server answers yet. Try again.`);

  return address;
}

function reach({ url }: ServerAddress, path: string, sending: Sending): Promise<IncomingMessage> {
  return send(url + path, sending).catch((cause: unknown) => {
    throw new Error(`${url} does not answer: ${errorMessage(cause)}`);
  });
}

export async function runningServer(dataDir: string): Promise<CallApi> {
  const address = await addressOf(dataDir);

  return caller(address.token, async (path, sending) => {
    const response = await reach(address, path, sending);

    return { status: response.statusCode ?? 500, text: await readText(response) };
  });
}

/** The running server's reply, as it comes. */
export async function download(dataDir: string, method: Method, path: string): Promise<Readable> {
  const address = await addressOf(dataDir);
  const headers = { authorization: `Bearer ${address.token}` };
  const response = await reach(address, `/api/${path}`, { method, headers });
  if (response.statusCode === 200) return response;

  throw new Error((JSON.parse(await readText(response)) as { detail: string }).detail);
}

/** Works through the folder's running server, or else through the same app, built in this process. */
export async function asOperator<Result>(
  data: string | undefined,
  work: (call: CallApi) => Promise<Result>,
): Promise<Result> {
  const settings = await settingsFor(data);
  const { dataDir } = settings;

  if (await isLocked(dataDir)) return work(await runningServer(dataDir));
  await requireOwnDatabase(settings);

  const services = await openServices(settings);
  try {
    const app = await buildApp(services);
    const call = caller(services.operatorToken, async (url, sending) => {
      const { statusCode, body } = await app.inject({ url, ...sending });
      return { status: statusCode, text: body };
    });

    return await work(call).finally(() => app.close());
  } finally {
    await services.close();
  }
}
