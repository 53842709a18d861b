import { dateOrder, type DateOrder, type FileNeed } from '@tern/shared/contract';
import type { WrittenDate } from '../cells/dates';

const WORDS: Record<DateOrder, string> = {
  mdy: 'month first',
  dmy: 'day first',
  ymd: 'year first',
};

export function orderInWords(order: DateOrder): string {
  return WORDS[order];
}

export function needOrder(message: string, choices: DateOrder[]): FileNeed {
  const options = choices.map((order) => `${order} (${WORDS[order]})`).join(' or ');

  return { option: 'dateOrder', message: `${message} Give dateOrder: ${options}.`, choices };
}

/** Weighs every date of a file, as a single 13th settles day against month. */
export class DateEvidence {
  private readonly against = { mdy: 0, dmy: 0, ymd: 0 };
  private readonly firstAgainst: Partial<Record<DateOrder, number>> = {};
  /** For each pair of orders, the first line that they read differently. */
  private readonly firstDoubt = new Map<string, number>();
  private last?: WrittenDate;

  add(date: WrittenDate | undefined, line: number): void {
    if (typeof date !== 'object') return;

    for (const order of dateOrder.options) {
      if (date[order] === undefined) {
        this.against[order] += 1;
        this.firstAgainst[order] ??= line;
      } else if (date !== this.last) {
        for (const other of dateOrder.options) {
          if (date[other] !== date[order] && !this.firstDoubt.has(order + other)) {
            this.firstDoubt.set(order + other, line);
          }
        }
      }
    }
    this.last = date;
  }

  /** An order that was given stands, unless the file's dates fit another better. */
  settle(given: DateOrder | undefined): DateOrder | FileNeed | undefined {
    if (!this.last) return given;

    const fewest = Math.min(...Object.values(this.against));
    const best = dateOrder.options.filter((order) => this.against[order] === fewest);
    const [first = 'mdy', ...others] = best;

    if (given && best.includes(given)) return given;
    if (given) {
      return needOrder(
        `The date in line ${this.firstAgainst[given]} cannot be ${WORDS[given]}.`,
        best,
      );
    }
    if (fewest > 0) {
      const { mdy, dmy } = this.firstAgainst;

      return needOrder(
        `The dates are in mixed orders: line ${mdy} cannot be month first, and line ${dmy} cannot be day first.`,
        best,
      );
    }

    const doubt = others.map((other) => this.firstDoubt.get(first + other)).find(Boolean);

    return doubt
      ? needOrder(
          `The date in line ${doubt} reads in more than one way, and no other date settles it.`,
          best,
        )
      : first;
  }
}
