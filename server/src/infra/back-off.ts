const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 600_000;

/** A mistaken header must not silence a feed for days. */
const LONGEST_RETRY_AFTER_MS = 3_600_000;

/** The wait after so many failures in a row: 1 s, 2 s, 4 s, and so on up to 10 minutes. */
export function backOffMs(failures: number): number {
  return Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - 1));
}

/** The wait that a Retry-After header asks for, in seconds or as a date. 0 if it asks for none. */
export function retryAfterMs(header: string | null, nowMs: number): number {
  if (header === null) return 0;

  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - nowMs;

  return waitMs > 0 ? Math.min(waitMs, LONGEST_RETRY_AFTER_MS) : 0;
}
