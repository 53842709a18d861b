export const MEGABYTE = 1024 * 1024;

/** A limit as its setting gives it: '200 MB', or '5,000 bytes'. */
export function formatBytes(bytes: number): string {
  return bytes % MEGABYTE === 0
    ? `${bytes / MEGABYTE} MB`
    : `${bytes.toLocaleString('en-US')} bytes`;
}

/** A measured size: '0.1 MB' at the least, or '12.5 GB'. */
export function roughBytes(bytes: number): string {
  const megabytes = Math.max(bytes / MEGABYTE, 0.1);

  return megabytes < 1024 ? `${megabytes.toFixed(1)} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}
