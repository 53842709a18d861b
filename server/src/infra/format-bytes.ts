const MEGABYTE = 1024 * 1024;

/** A limit as its setting gives it: '200 MB', or '5,000 bytes'. */
export function formatBytes(bytes: number): string {
  return bytes % MEGABYTE === 0
    ? `${bytes / MEGABYTE} MB`
    : `${bytes.toLocaleString('en-US')} bytes`;
}
