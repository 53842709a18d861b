import type { ImportResult } from '@tern/shared/contract';

/** What stands beside Import. It names what is left out, as the columns may be out of sight. */
export function verdictOf({ accepted, replaced, columns }: ImportResult): string {
  const unread = columns.filter(({ role }) => role === 'ignore').map(({ name }) => name);
  const hasNews = accepted + replaced > 0;
  const outcome = hasNews ? 'Nothing is stored until you import.' : 'The file holds nothing new.';

  if (unread.length > 1) return `${unread.length} columns are not read. ${outcome}`;
  if (unread.length === 1) return `The column ${unread[0]} is not read. ${outcome}`;
  return hasNews ? `Checked. ${outcome}` : outcome;
}
