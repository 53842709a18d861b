import type { FileNeed } from '@tern/shared/contract';
import { markIn, type DecimalMark } from '../cells/numbers';
import { quote } from '../quote';
import type { Row, Table } from '../sources/table';

function sole(marks: Set<DecimalMark> | undefined): DecimalMark | undefined {
  if (marks?.size !== 1) return undefined;
  return marks.has('point') ? 'point' : 'comma';
}

/** Settles 1,234 and 1.234 by the other numbers of their column, and then of the file. */
export class DecimalEvidence {
  private readonly inColumn = new Map<number, Set<DecimalMark>>();
  private readonly inFile = new Set<DecimalMark>();
  private readonly doubts = new Map<number, { text: string; line: number }>();

  private overruled?: DecimalMark;

  constructor(
    private readonly indexes: number[],
    private readonly given: DecimalMark | undefined,
    private readonly delimiter: Table['delimiter'],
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
    const mark = sole(this.inColumn.get(index)) ?? this.markByFile(text);

    if (mark && this.given && mark !== this.given) this.overruled = mark;
    return mark;
  }

  /** Whether the rest of the file could change how a number is read. */
  get isOpen(): boolean {
    if (this.inFile.size > 0) return this.need !== undefined;
    return this.doubts.size > 0 || this.given !== undefined || !this.isPointUsual;
  }

  get need(): FileNeed | undefined {
    for (const [index, { text, line }] of this.doubts) {
      if (!this.markFor(index, text)) return this.needFor(text, line);
    }
    return undefined;
  }

  get notes(): string[] {
    return this.overruled
      ? [`The file shows a decimal ${this.overruled}, which outranks decimalMark ${this.given}.`]
      : [];
  }

  needFor(text: string, line: number): FileNeed {
    const shown = sole(this.inFile);
    const cure = shown
      ? `Other columns have a decimal ${shown}. If it is thousands, give decimalMark: ${shown}. If not, write all numbers with one mark.`
      : 'Give decimalMark: point or comma.';

    return {
      option: 'decimalMark',
      message: `${quote(text)} in line ${line} could hold decimals or thousands. ${cure}`,
      choices: shown ? [shown] : ['point', 'comma'],
    };
  }

  /** Programs that write a decimal comma put something else between cells. */
  private get isPointUsual(): boolean {
    return this.delimiter === undefined || this.delimiter === ',';
  }

  private markByFile(text: string): DecimalMark | undefined {
    const { given, inFile } = this;
    const sign = text.includes(',') ? 'comma' : 'point';
    const shown = sole(inFile);

    if (shown === sign) return shown;
    if (shown) return (given ?? 'point') === shown ? shown : undefined;
    if (inFile.size > 0 || sign === 'comma' || !this.isPointUsual) return given;

    const hasCommas = [...this.doubts.values()].some((doubt) => doubt.text.includes(','));

    return given && (hasCommas || !this.delimiter) ? given : 'point';
  }
}
