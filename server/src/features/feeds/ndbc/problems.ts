import type { FeedReport } from '../feed';

/** Lines and readings that were left out of a file. Fetching it again would not bring them. */
export async function reportProblems(
  report: FeedReport,
  path: string,
  [first, ...others]: string[],
): Promise<void> {
  if (first === undefined) return;

  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  await report.error(`${path}: left out: ${first}${more}`);
}
