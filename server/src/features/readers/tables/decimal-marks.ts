import type { FileNeed } from '@tern/shared/contract';
import { markIn, type DecimalMark } from '../cells/numbers';
import { quote } from '../quote';
import type { Row } from '../sources/table';

export function needMark(text: string | number, line: number): FileNeed {
  return {
    option: 'decimalMark',
    message: `${quote(text)} in line ${line} could hold decimals or thousands. Give decimalMark: point or comma.`,
    choices: ['point', 'comma'],
  };
}

/** Settles 1,234 and 1.234 by the other numbers of their column, and then of the file. */
export class DecimalEvidence {
  private readonly inColumn = new Map<number, Set<DecimalMark>>();
  private readonly inFile = new Set<DecimalMark>();
  private readonly doubts = new Map<number, { text: string; line: number }>();

  constructor(
    private readonly indexes: number[],
    private readonly given: DecimalMark | undefined,
  ) {}

  add({ cells, line }: Row): void {
    for (const index of this.indexes) {
      const cell = cells[index] ?? '';
      const mark = markIn(cell);

      if (mark === 'point' || mark === 'comma') {
        this.inFile.add(mark);
        this.inColumn.set(index, (this.inColumn.get(index) ?? new Set()).add(mark));
      } else if (mark && !this.doubts.has(index)) {
        this.doubts.set(index, { text: String(cell), line });
      }
    }
  }

  markFor(index: number, text: string): DecimalMark | undefined {
    const own = this.inColumn.get(index);
    const sign = text.includes(',') ? 'comma' : 'point';

    if (own?.size === 1) return own.has('point') ? 'point' : 'comma';
    if (this.given) return this.given;
    if (sign === 'point') return this.inFile.has('comma') ? undefined : 'point';
    if (this.inFile.size !== 1) return undefined;
    return this.inFile.has('point') ? 'point' : 'comma';
  }

  /** Whether the rest of the file could change how a number seen so far is read. */
  get isOpen(): boolean {
    return this.doubts.size > 0 && (this.inFile.size === 0 || this.need !== undefined);
  }

  get need(): FileNeed | undefined {
    for (const [index, { text, line }] of this.doubts) {
      if (!this.markFor(index, text)) return needMark(text, line);
    }
    return undefined;
  }
}
