import type { ImportCounts, RejectedLine } from '@tern/shared/contract';

/** What an import has done so far. A step is one batch of the reader. */
export interface Tally extends ImportCounts {
  steps: number;
  /** The share of the file's values that those steps held. */
  progress: number;
  rejected: RejectedLine[];
}

const MAX_LISTED_REJECTIONS = 1000;

/** `missing` starts at the number of cells that the reader leaves out. */
export function newTally(missing: number): Tally {
  const counts = { accepted: 0, duplicates: 0, replaced: 0, missing, rejected_count: 0 };

  return { steps: 0, progress: 0, ...counts, rejected: [] };
}

/** A line's bad time rejects each of its cells, and is listed once. */
export function addRejections(tally: Tally, rejected: RejectedLine[]): void {
  const distinct = new Map(rejected.map((one) => [`${one.line} ${one.reason}`, one]));
  const room = MAX_LISTED_REJECTIONS - tally.rejected.length;

  tally.rejected_count += distinct.size;
  tally.rejected.push(...[...distinct.values()].sort((a, b) => a.line - b.line).slice(0, room));
}

export function countsOf(tally: ImportCounts): ImportCounts {
  const { accepted, duplicates, replaced, missing, rejected_count } = tally;

  return { accepted, duplicates, replaced, missing, rejected_count };
}
