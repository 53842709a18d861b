import type { ColumnReport, ColumnRole } from '@tern/shared/contract';
import { errorMessage } from '../../../infra/errors';
import type { Batches, Occasion } from '../batches';
import { depthConflict, ROW_DEPTHS } from '../columns/depth';
import { IGNORED_BY_MAPPING, mappingFinder, type MappingOf } from '../columns/mapping';
import type { Measure } from '../columns/measure';
import { unreadable } from '../refusal';
import { isFilled, openEndNote, type Row, type Table } from '../sources/table';
import { Sites } from '../tables/sites';
import type { Findings, ReadOptions } from '../types';
import { layerOf } from './columns';
import { isNdbcHeader, readHeader, TIME_NAMES, type Field, type Header } from './header';
import { depthReader, isReading } from './series';
import { readRow, type Row as NdbcRow } from './table';

const ROLES: Record<string, ColumnRole> = {
  STN: 'site',
  LAT: 'latitude',
  LON: 'longitude',
  DEPTH: 'depth',
};

interface Source {
  field: Field;
  at: number;
  measure: Measure;
  /** Absent where the table has no depths, or the mapping gives one. */
  depthOf?: ReturnType<typeof depthReader>;
  /** An earlier field of the same quantity, which is kept where both have a value. */
  twinAt: number;
}

/** A header, and what was made of it. Joined archives have several, as NDBC's changed with the years. */
interface Section {
  header: Header;
  sources: Source[];
}

const textOf = ({ cells }: Row): string => cells.join(' ').trim();

export function startsNdbcTable(row: Row): boolean {
  return isNdbcHeader(textOf(row));
}

function describe(name: string, header: Header, mappingOf: MappingOf): ColumnReport {
  const { measure, submerged } = header.fields.find((field) => field.name === name)?.column ?? {};
  const problem = header.problems.get(name);
  const role = ROLES[layerOf(name) && name.startsWith('DEP') ? 'DEPTH' : name];
  const hasDepths = header.isLayered || header.names.includes('DEPTH');
  const mapping = mappingOf(name);

  if (TIME_NAMES.includes(name)) return { name, role: 'time', note: 'In UTC.' };
  if (problem) return { name, role: 'ignore', reason: `Left out, as ${problem}.` };
  if (role) return { name, role };
  if (!measure) return { name, role: 'ignore', reason: 'It holds words, not readings.' };
  if (mapping?.role === 'ignore') return { name, role: 'ignore', reason: IGNORED_BY_MAPPING };

  const isContested = submerged && hasDepths && mapping?.depth !== undefined;
  const given = isContested && !mapping.overrule ? undefined : mapping?.depth;
  const depth = submerged ? (given ?? (hasDepths ? undefined : 0)) : undefined;

  return {
    name,
    role: 'value',
    standard_name: measure.standardName,
    unit: measure.unit,
    depth,
    values: 0,
    note: isContested ? depthConflict(ROW_DEPTHS, mapping) : undefined,
  };
}

class NdbcReader {
  readonly reports = new Map<string, ColumnReport>();
  readonly sites = new Sites();
  private section?: Section;
  private names?: Row;
  private lastDecimals = 0;

  constructor(
    private readonly mappingOf: MappingOf,
    private readonly batches: Batches,
  ) {}

  take(row: Row): void {
    const first = String(row.cells[0]);

    if (/^[#YS]/i.test(first) && startsNdbcTable(row)) this.begin((this.names = row));
    else if (this.names && /^#\s*(yr|text)/i.test(textOf(row))) this.begin(this.names, row);
    else if (this.section && !first.startsWith('#')) this.read(row, this.section);
  }

  private begin(names: Row, units?: Row): void {
    const lineOf = (row: Row): { number: number; text: string } => ({
      number: row.line,
      text: textOf(row),
    });
    let header: Header;

    try {
      header = readHeader(lineOf(names), units && lineOf(units));
    } catch (error) {
      throw unreadable(`The file looks like NDBC's, but ${errorMessage(error)}.`);
    }

    for (const name of header.names) {
      if (!this.reports.get(name)?.values)
        this.reports.set(name, describe(name, header, this.mappingOf));
    }
    this.section = {
      header,
      sources: header.fields.flatMap((field, at) => this.sourceOf(field, at, header)),
    };
  }

  private sourceOf(field: Field, at: number, { fields }: Header): Source[] {
    const { measure, submerged = false } = field.column;
    const report = this.reports.get(field.name);

    if (!measure || report?.role !== 'value') return [];
    return [
      {
        field,
        at,
        measure: {
          ...measure,
          isSubmerged: submerged,
          depthMeters: report.depth,
          missing: [],
          report,
        },
        depthOf: submerged && report.depth === undefined ? depthReader(field, fields) : undefined,
        twinAt: layerOf(field.name)
          ? at
          : fields.findIndex(({ column }) => column === field.column),
      },
    ];
  }

  private parse({ cells, line, isOpen }: Row, header: Header): NdbcRow | undefined {
    // A spreadsheet pads rows, drops the zeros that lead a time, and may write decimal commas.
    const texts = cells
      .slice(0, header.isLayered ? cells.findLastIndex(isFilled) + 1 : undefined)
      .map((cell) => String(cell).replace(',', '.') || 'MM');
    const clockAt = header.names.indexOf('hhmm');
    const last = texts.at(-1) ?? '';
    const decimals = (text: string): number => /\.\d*$/.exec(text)?.[0].length ?? 0;

    if (texts[clockAt]) texts[clockAt] = texts[clockAt].padStart(4, '0');
    // Each column has a fixed number of decimals, so a value that was cut shows.
    if (
      isOpen &&
      ((texts.length < header.names.length && !header.isLayered) ||
        (last !== 'MM' && decimals(last) < this.lastDecimals))
    ) {
      throw unreadable(`The file is cut short in line ${line}.`);
    }

    try {
      const row = readRow(texts, header);

      if (last !== 'MM') this.lastDecimals = decimals(last);
      return row;
    } catch (error) {
      if (isOpen && /^\d/.test(texts[0] ?? ''))
        throw unreadable(`The file is cut short in line ${line}.`);
      this.batches.reject(line, errorMessage(error));
      return undefined;
    }
  }

  private occasionOf(row: NdbcRow, line: number, { fields }: Header): Occasion {
    const [latitude, longitude] = ['LAT', 'LON'].map(
      (name) => row.values[fields.findIndex((field) => field.name === name)],
    );
    const isPlaced = typeof latitude === 'number' && typeof longitude === 'number';
    const position = isPlaced ? { latitude, longitude } : undefined;
    const site = row.stationId && this.sites.add(row.stationId, line, position);

    return {
      line,
      time: row.time,
      site,
      position: latitude === undefined ? undefined : (position ?? null),
    };
  }

  private read(written: Row, { header, sources }: Section): void {
    const row = this.parse(written, header);
    if (!row) return;

    const occasion = this.occasionOf(row, written.line, header);

    this.batches.rows += 1;
    for (const { field, at, measure, depthOf, twinAt } of sources) {
      const value = row.values[at] ?? null;
      const depth = depthOf?.(row);

      if (
        field.index >= written.cells.length ||
        (twinAt !== at && row.values[twinAt] !== null && value !== null)
      )
        continue;
      if (!isReading(value, field) || (depthOf && depth === undefined)) this.batches.missing += 1;
      else this.batches.add(measure, occasion, value, depth ?? undefined);
    }
  }
}

/** NDBC's times are UTC and its units fixed, so only a mapping's depths and omissions apply. */
export async function readNdbcTable(
  table: Table,
  options: ReadOptions,
  batches: Batches,
): Promise<Findings> {
  const reader = new NdbcReader(mappingFinder(options.mapping), batches);
  const notes: string[] = [];

  for await (const rows of table.rows()) {
    for (const row of rows) {
      reader.take(row);
      if (row.isOpen) notes.push(openEndNote(row));
      if (batches.isFull) await batches.flush();
    }
  }
  return {
    format: 'ndbc',
    columns: [...reader.reports.values()],
    sites: reader.sites.list,
    simulated: false,
    notes,
  };
}
