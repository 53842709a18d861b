import { parseNumber, plainText } from '../cells/numbers';
import { nameAndUnit, parseHeading } from '../columns/heading';
import { squash } from '../columns/vocabulary';
import { quote } from '../quote';
import type { Cell } from '../sources/table';
import type { Column } from './columns';
import { Fault } from './fault';
import type { Layout } from './layout';
import { qualified } from './values';

const REMARK_WORDS =
  /(?<![a-z])(remarks?|rmk|qual(ifiers?)?|flags?|qc|codes?|cd|signs?|symbol|operator|prefix|modifier|censor(ed|ing)?|detect(ion)?|condition|comments?|notes?|lab|result|value|text|column \d+|#\d+)(?![a-z])/gi;
const BARE_SIGN = /^'?[<>≤≥＜＞]=?$/;
const SIGNED =
  /^(?:([<≤]=?|less than|below|lt)|[>≥]=?|greater than|above|gt) ?(?:([\d.,]+)|(?:the )?(?:lod|loq|mdl|[dr]l|(?:detection|reporting|quantification)(?: limit)?))?$/i;
const NOT_DETECTED = /^(n\.?d\.?|bdl|u|not detected|non-?detect|undetected)$/i;
const LONGEST = 40;

interface Watched {
  column: Column;
  isNamed: boolean;
  /** Absent where it could be about any column of values. */
  owner?: Column;
}

interface Remark extends Watched {
  text: string;
  sign?: string;
  /** A remark such as <0.1 is about a value only if that is the value. */
  limit?: number;
}

export interface RowRemarks {
  applyTo(value: number | string, column: Column): number | string | Fault;
}

function remarkIn(cell: string, watched: Watched): Remark | undefined {
  if (!(watched.isNamed ? cell.length <= LONGEST : BARE_SIGN.test(cell))) return undefined;

  const text = plainText(cell);
  const [found, below, limit] = SIGNED.exec(text) ?? [];

  if (!found) return NOT_DETECTED.test(text) ? { ...watched, text } : undefined;
  return {
    ...watched,
    text,
    sign: below ? '<' : '>',
    limit: limit ? parseNumber(limit, () => 'point') : undefined,
  };
}

function applied(value: number | string, remark: Remark | undefined): number | string | Fault {
  if (!remark || (remark.limit ?? value) !== value) return value;

  const { column, owner, sign, text } = remark;
  const where = `${quote(text)} in "${column.name}"`;

  if (typeof value === 'string' && (!owner || !sign)) return value;
  if (!sign)
    return new Fault(`has ${where}; for a result below detection, write the limit, as in <0.1`);
  if (!owner) {
    return new Fault(
      `may be a limit, by the ${where}; name that column after its values, or map it to ignore`,
    );
  }
  column.report = { name: column.name, role: 'qualifier', note: 'Only its < and > are read.' };
  return qualified(value, sign);
}

/** Watches the columns that are not read for signs that make a value a limit of detection. */
export class Remarks {
  private readonly watched: Watched[];

  constructor(columns: Column[], { values }: Layout) {
    const read = new Set(values.map(({ column }) => column));
    const sole = values.length === 1 ? values[0]?.column : undefined;
    const byName = new Map<string, Column[]>();
    const parts = columns.map((column) => {
      const { words, depthMeters } = parseHeading(column.name);
      const spaced = words.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
      const subject = squash(spaced.replace(REMARK_WORDS, ' '));

      return {
        column,
        words,
        subject,
        depthMeters,
        isNamed: subject !== squash(words) || subject === '',
      };
    });

    for (const { column, words, depthMeters, isNamed } of parts) {
      if (isNamed && !read.has(column)) continue;
      for (const key of new Set(
        [...nameAndUnit(words)].map(([name]) => `${name} ${depthMeters}`),
      )) {
        byName.set(key, [...(byName.get(key) ?? []).slice(0, 1), column]);
      }
    }

    this.watched = parts
      .filter(({ column }) => column.report.role === 'ignore' && column.mapping?.role !== 'ignore')
      .map(({ column, subject, depthMeters, isNamed }) => {
        const [named, other] = (byName.get(`${subject} ${depthMeters}`) ?? []).filter(
          (one) => one !== column,
        );

        return { column, isNamed, owner: subject === '' ? sole : other ? undefined : named };
      });
  }

  /** Undefined for a row that has none, as nearly all do. */
  in(cells: Cell[]): RowRemarks | undefined {
    let byOwner: Map<Column | undefined, Remark> | undefined;

    for (const watched of this.watched) {
      const cell = cells[watched.column.index];
      const remark = cell && typeof cell === 'string' ? remarkIn(cell, watched) : undefined;

      if (remark && (remark.limit === undefined || !byOwner?.has(remark.owner))) {
        (byOwner ??= new Map()).set(remark.owner, remark);
      }
    }

    const found = byOwner;

    return (
      found && {
        applyTo: (value, column) => applied(value, found.get(column) ?? found.get(undefined)),
      }
    );
  }
}
