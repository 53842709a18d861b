import { quote } from '../quote';
import { unreadable } from '../refusal';
import { isFilled, type Row, type Table } from '../sources/table';
import { Fault } from './fault';
import { isTimeName, type Header } from './header';

/** How one of Tern's own downloads ends if it broke off. */
const BROKEN_DOWNLOAD = 'ERROR: this file is incomplete';

const spelling = ({ cells }: Row): string => cells.join('\n').toLowerCase().trimEnd();

/** Checks that each row's cells stand under the names that they belong to. */
export class Shape {
  private readonly named: number;
  private readonly widest: number;
  private readonly repeats: Set<string>;
  private awaitsUnits = false;

  constructor(
    private readonly header: Header,
    private readonly format: Table['format'],
  ) {
    const { names, sample, rows } = header;
    const lengths = sample.map(({ cells }) => cells.length).sort((a, b) => a - b);

    this.named = names.cells.findLastIndex(isFilled) + 1;
    // Some programs end every row with a delimiter, or pad it out with empty cells.
    this.widest = Math.max(names.cells.length, lengths[Math.floor(lengths.length / 2)] ?? 0);
    this.repeats = new Set(rows.map(spelling));
  }

  misfit(row: Row): Fault | undefined {
    const { cells, line, isOpen } = row;
    const { length } = cells;

    if (length === this.named) return undefined;
    if (this.format === 'xlsx') return undefined;
    if (length < this.named && isOpen && /^\d/.test(cells.join(''))) {
      throw unreadable(
        `The file is cut short in line ${line}, which has ${length} of ${this.named} cells.`,
      );
    }

    const fits =
      length > this.named &&
      length <= this.widest &&
      !cells.slice(this.header.names.cells.length).some(isFilled);

    return fits
      ? undefined
      : new Fault(
          `it has ${length} ${length === 1 ? 'cell' : 'cells'} under ${this.named} columns`,
        );
  }

  /**
   * For a row that could not be read: whether it is a comment, or the header again, as where files
   * were joined. Another header would put the rows below it under the wrong names or units.
   */
  isAside(row: Row): boolean {
    const first = String(row.cells[0]);
    const own = spelling(row);
    const { names, units } = this.header;
    const isHeader = own === spelling(names);
    const hasOtherUnits = this.awaitsUnits && units !== undefined && own !== spelling(units);

    if (first.startsWith(BROKEN_DOWNLOAD))
      throw unreadable('The file is a download that broke off. Fetch it again.');
    this.awaitsUnits = isHeader;
    if (!hasOtherUnits && (this.repeats.has(own) || first.startsWith('#') || first === 'TOA5'))
      return true;

    const texts = row.cells.filter(isFilled).map(String);
    const isAllWords =
      texts.length > 1 && texts.every((text) => !/^[-+]?\d/.test(text) || text === '1');

    if (isAllWords && (hasOtherUnits || texts.slice(0, 8).some(isTimeName))) {
      throw unreadable(
        `Line ${row.line} starts another table, with ${quote(texts.join(', '))}. Send each table as its own file.`,
      );
    }
    return false;
  }
}
