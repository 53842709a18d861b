import type { FeedReport } from './feed';

export function describeProblems([first, ...others]: string[]): string | undefined {
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';

  return first && `left out: ${first}${more}`;
}

/** Lines and readings that were left out of a file. Fetching it again would not bring them. */
export async function reportProblems(
  report: Pick<FeedReport, 'error'>,
  path: string,
  problems: string[],
): Promise<void> {
  const description = describeProblems(problems);

  if (description) await report.error(`${path}: ${description}`);
}
