import type { Readable } from 'node:stream';

/** Files by key, such as `pictures/1f.webp`. It offers only what an S3 bucket can do too. */
export interface Blobs {
  /** Replaces what the key held. If it fails, that stays. */
  put(key: string, body: Buffer | Readable): Promise<void>;
  /** The caller reads the stream to its end, or destroys it. */
  get(key: string): Promise<{ body: Readable; bytes: number } | undefined>;
  /** The whole blob, or as much of a range of it as there is. */
  read(key: string, range?: { start: number; bytes: number }): Promise<Buffer | undefined>;
  delete(key: string): Promise<void>;
  /** Deletes every key that starts with `folder/`. */
  deleteFolder(folder: string): Promise<void>;
  /** The keys that start with the prefix, in order. */
  list(prefix: string): Promise<string[]>;
}

/** No part starts with a dot, so no key leaves the folder. */
const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

export function isKey(text: string): boolean {
  return KEY.test(text);
}

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new Error(`${JSON.stringify(key)} is not a blob's key.`);
  return key;
}

/** The bucket did not answer, or refused. The message is for the operator, not for a visitor. */
export class BucketError extends Error {}
