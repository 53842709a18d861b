import type { FileReport } from '@tern/shared/contract';
import { FileRefusal, type ReadBatch, type TakeBatch } from '../../readers';
import { Clashes } from './clashes';
import { Levels, type Taker } from './levels';
import { Meetings } from './meetings';
import { visitValues, type Scan } from './rows';

/** Where a file's rows are going. */
export interface Target {
  taker: Taker;
  /** The one site whose rows are taken. */
  site?: string;
}

/** What only the whole of a file shows. */
export interface Survey {
  report: FileReport;
  /** Rejects a batch's clashing values, and groups its depths. */
  amend(batch: ReadBatch): void;
}

/** Throws a `FileRefusal` if the file's rows cannot be told apart. */
export async function surveyFile(
  read: (take: TakeBatch) => Promise<FileReport>,
  { taker, site }: Target,
  maxHeld?: number,
): Promise<Survey> {
  const meetings = new Meetings(({ depth }) => depth, maxHeld);
  const levels = new Levels(taker);
  const clashes = new Clashes();
  const scan: Scan<FileReport> = (visit) => read((batch) => visitValues(batch, site, visit));
  let values = 0;

  const report = await scan((one) => {
    values += 1;
    meetings.add(one);
    levels.add(one);
  });

  await meetings.find(
    (visit) => (clashes.isFull ? Promise.resolve() : scan(visit)),
    (first, later) => clashes.add(first, later),
  );

  const message = clashes.refusal(values);
  if (message) {
    throw new FileRefusal('ambiguous', message, [{ option: 'mapping', message }], report.columns);
  }

  await levels.settle(report, scan);
  if (levels.note) report.notes.push(levels.note);

  return {
    report,
    amend(batch) {
      clashes.reject(batch);
      levels.apply(batch);
    },
  };
}
