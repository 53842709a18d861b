import type { z } from 'zod';
import { createHttpClient, type HttpClient, type HttpClientOptions } from '../../infra/http-client';
import type { Settings } from '../../infra/settings';
import { userAgent } from './user-agent';

const TIMEOUT_MS = 60_000;
/** NDBC's largest file on the lakes is 1.2 MB, and a month of water levels 0.6 MB. */
const MAX_BYTES = 10_000_000;

/** A client of one service, with the limits that every connector keeps. */
export function connect(
  settings: Settings,
  options: Pick<HttpClientOptions, 'baseUrl'> & Partial<HttpClientOptions>,
): HttpClient {
  return createHttpClient({
    userAgent: userAgent(settings),
    timeoutMs: TIMEOUT_MS,
    maxBytes: MAX_BYTES,
    ...options,
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Error('the reply is not whole JSON', { cause: error });
  }
}

/** Throws one line that names the first field which is not as the service documents it. */
export function readJson<T>(text: string, schema: z.ZodType<T>): T {
  const result = schema.safeParse(parseJson(text));

  if (result.success) return result.data;
  throw new Error(
    `the reply has an unexpected ${result.error.issues[0]?.path.join('.') || 'shape'}`,
  );
}
