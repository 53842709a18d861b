/** A `datetime-local` field's text. Preferences offer two zones: UTC, and the browser's own. */
export function toWallTime(timestamp: number, timeZone: string): string {
  const date = new Date(timestamp * 1000);
  const offsetMs = timeZone === 'UTC' ? 0 : date.getTimezoneOffset() * 60_000;

  return new Date(date.getTime() - offsetMs).toISOString().slice(0, 16);
}

/** Null for a field that is empty or half filled. */
export function fromWallTime(text: string, timeZone: string): number | null {
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(text)) return null;

  const timestamp = Date.parse(timeZone === 'UTC' ? `${text}Z` : text) / 1000;
  return Number.isNaN(timestamp) ? null : timestamp;
}
