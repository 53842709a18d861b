import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { backOffMs, retryAfterMs } from './back-off';

export const REQUESTS_AT_ONCE = 2;

/** So many paths may fail in a row and be bad files. More mean that the service is down. */
const BAD_PATHS = 4;
const LONGEST_PAUSE_MS = 60_000;

export interface HttpClientOptions {
  baseUrl: string;
  userAgent: string;
  /** For the whole reply, body included. */
  timeoutMs: number;
  /** Counted after decompression. */
  maxBytes: number;
  /** Reads the body of a reply that is not a 200, for a service that says there what is wrong. */
  readFailure?: (status: number, text: string) => Failure;
  /** A status besides 429 by which this service asks for fewer requests. */
  throttleStatus?: number;
  /** Replaces the timer that waits out a pause. */
  wait?: (delayMs: number, signal?: AbortSignal) => Promise<void>;
}

/** `isEmpty` marks a way of saying that there is no data, which is answered as `not-found`. */
export interface Failure {
  isEmpty: boolean;
  message?: string;
}

/** The reply is over the size cap, or the service says that it would be too large. */
export class TooLargeError extends Error {}

export type HttpReply =
  | { kind: 'content'; body: Buffer; etag: string | null }
  | { kind: 'unchanged' }
  | { kind: 'not-found' };

export interface HttpRequest {
  etag?: string | null;
  signal?: AbortSignal;
}

export interface HttpClient {
  /** Tries once, and throws an error that names the cause. The caller decides when to try again. */
  get(path: string, request?: HttpRequest): Promise<HttpReply>;
  /** Whether a request would first wait out a back-off. */
  isPaused(): boolean;
}

/** A polite client of one outside service's data files. */
export function createHttpClient(options: HttpClientOptions): HttpClient {
  const { wait = (delayMs, signal) => sleep(delayMs, undefined, { signal }) } = options;
  const limit = pLimit(REQUESTS_AT_ONCE);
  const failedInARow = new Set<string>();
  let pausedUntilMs = 0;
  let throttledInARow = 0;

  function pause(delayMs: number): void {
    pausedUntilMs = Math.max(pausedUntilMs, Date.now() + delayMs);
  }

  /** The other request may lengthen the pause meanwhile. */
  async function waitOutPause(signal: AbortSignal | undefined): Promise<void> {
    let waitedUntilMs = Date.now();

    while (waitedUntilMs < pausedUntilMs) {
      waitedUntilMs = pausedUntilMs;
      await wait(Math.max(0, waitedUntilMs - Date.now()), signal);
    }
  }

  async function send(path: string, { etag, signal }: HttpRequest): Promise<HttpReply> {
    await waitOutPause(signal);
    signal?.throwIfAborted();

    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, options.timeoutMs);
    signal?.addEventListener('abort', abort);

    try {
      const response = await fetch(options.baseUrl.replace(/\/+$/, '') + path, {
        headers: { 'user-agent': options.userAgent, ...(etag && { 'if-none-match': etag }) },
        redirect: 'manual',
        signal: request.signal,
      });
      if (!response.ok) pause(retryAfterMs(response.headers.get('retry-after'), Date.now()));

      const isThrottled = [429, options.throttleStatus].includes(response.status);

      throttledInARow = isThrottled ? throttledInARow + 1 : 0;
      if (isThrottled && !response.headers.has('retry-after')) pause(backOffMs(throttledInARow));

      const reply = await readReply(response, options);
      failedInARow.clear();
      return reply;
    } catch (error) {
      signal?.throwIfAborted();

      if (failedInARow.add(path).size > BAD_PATHS) {
        pause(Math.min(LONGEST_PAUSE_MS, backOffMs(failedInARow.size - BAD_PATHS)));
      }

      if (!request.signal.aborted) throw explain(error);
      throw new Error(`no whole reply within ${options.timeoutMs / 1000} s`, { cause: error });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      // Frees the connection of a body that was refused unread.
      abort();
    }
  }

  return {
    get: (path, request = {}) => limit(send, path, request),
    isPaused: () => pausedUntilMs > Date.now(),
  };
}

async function readReply(response: Response, options: HttpClientOptions): Promise<HttpReply> {
  const location = response.headers.get('location');

  if (response.status === 304) return { kind: 'unchanged' };
  if (location && !response.ok) throw new Error(`redirected to ${location}`);

  const body = await readBody(response, options.maxBytes);

  if (response.status !== 200) {
    const { status, statusText } = response;
    const failure = options.readFailure?.(status, body.toString('utf8', 0, 20_000));
    const message = `status ${status} ${failure?.message ?? statusText}`;

    if (failure?.isEmpty ?? status === 404) return { kind: 'not-found' };
    throw status === 413 ? new TooLargeError(message) : new Error(message);
  }

  if (/^\s*<(!doctype html|html)/i.test(body.toString('utf8', 0, 200))) {
    throw new Error('an HTML page came in place of the data');
  }

  return { kind: 'content', body, etag: response.headers.get('etag') };
}

async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;

  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Error('the reply was cut short', { cause: error });
  }

  if (bytes > maxBytes) throw new TooLargeError(`the reply is larger than ${maxBytes} bytes`);
  return Buffer.concat(chunks);
}

/** fetch says only 'fetch failed', and keeps the reason in its cause. */
function explain(error: unknown): unknown {
  const { message, cause } = error as { message?: string; cause?: NodeJS.ErrnoException };
  if (message !== 'fetch failed') return error;

  return new Error(`no connection (${cause?.code ?? cause?.message ?? 'no reason given'})`, {
    cause,
  });
}
