import { createHash } from 'node:crypto';
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import { errorMessage } from '../errors';
import { BucketError } from './blobs';

export interface Bucket {
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface S3Call {
  method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  /** None for a call about the bucket itself. */
  key?: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Buffer;
}

const RETRY_DELAYS_MS = [100, 500];
const SILENCE_MS = 15_000;
/** A body is read only as fast as a visitor downloads it. */
const BODY_SILENCE_MS = 300_000;
/** Refusals that the caller takes as an answer, from the reply's status. */
const EXPECTED_CODES = ['NoSuchKey', 'InvalidRange'];

const xml = new XMLParser({ parseTagValue: false, isArray: (name) => name === 'Contents' });

function failure(cause: string): BucketError {
  return new BucketError(`The bucket at TERN_S3_URL ${cause}`);
}

function refusal(status: number | undefined, error: Record<string, string> = {}): BucketError {
  const cause = [status, error.Code, error.Message].filter(Boolean).join(' ');

  return failure(`answered ${errorMessage(cause).slice(0, 300)}`);
}

export function readBody(reply: IncomingMessage): Promise<Buffer> {
  return buffer(reply).catch((error: unknown) => {
    throw failure(`broke off: ${errorMessage(error)}`);
  });
}

async function readDocument(reply: IncomingMessage): Promise<Record<string, never>> {
  const body = await readBody(reply);

  try {
    return xml.parse(body) as Record<string, never>;
  } catch {
    return {};
  }
}

/** The reply's root element. S3 may report a failure with the status 200. */
export async function readXml<Root>(reply: IncomingMessage, root: string): Promise<Root> {
  const document = await readDocument(reply);
  if (root in document) return document[root] as Root;

  throw refusal(reply.statusCode, document.Error ?? { Message: `without a ${root}` });
}

async function sendOnce(bucket: Bucket, call: S3Call): Promise<IncomingMessage> {
  const { method, key = '', query, body = Buffer.alloc(0) } = call;
  const url = new URL(`${bucket.url}/${key}`);
  url.search = String(new URLSearchParams(query));

  const signed = await new AwsV4Signer({
    ...bucket,
    service: 's3',
    method,
    url: url.href,
    headers: {
      ...call.headers,
      'x-amz-content-sha256': createHash('sha256').update(body).digest('hex'),
    },
  }).sign();
  const options = { method, headers: Object.fromEntries(signed.headers), timeout: SILENCE_MS };

  return new Promise((resolve, reject) => {
    const outgoing = (url.protocol === 'https:' ? https : http)(url, options, (reply) => {
      outgoing.setTimeout(BODY_SILENCE_MS);
      resolve(reply);
    });

    outgoing.on('timeout', () => outgoing.destroy(new Error('it fell silent')));
    outgoing.on('error', (error) => reject(failure(`cannot be reached: ${errorMessage(error)}`)));
    outgoing.end(body);
  });
}

/** Tries again after a lost connection or a busy answer. It follows no redirect. */
export async function callS3(bucket: Bucket, call: S3Call, tries = 0): Promise<IncomingMessage> {
  let mayPass = true;

  try {
    const reply = await sendOnce(bucket, call);
    const { statusCode: status = 500 } = reply;
    if (status < 300) return reply;

    const error: Record<string, string> = (await readDocument(reply)).Error ?? {};
    if (EXPECTED_CODES.includes(error.Code ?? '')) return reply;

    mayPass = status >= 500 || status === 429;
    throw refusal(status, error);
  } catch (error) {
    const delayMs = RETRY_DELAYS_MS[tries];
    if (!mayPass || delayMs === undefined) throw error;

    await sleep(delayMs);
    return callS3(bucket, call, tries + 1);
  }
}
