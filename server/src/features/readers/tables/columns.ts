import type { ColumnMapping, ColumnReport, ColumnRole } from '@tern/shared/contract';
import { isMissing } from '../cells/numbers';
import { parseStamp } from '../cells/stamps';
import type { StatedDepth } from '../columns/depth';
import { roleOf } from '../columns/heading';
import { conflictNote, IGNORED_BY_MAPPING, joinNotes, type MappingOf } from '../columns/mapping';
import { metersIn } from '../columns/units';
import { squash, type Marker } from '../columns/vocabulary';
import { quote } from '../quote';
import { isFilled, type Cell, type Table } from '../sources/table';
import type { Header } from './header';
import { findStatedDepths, isDepthText } from './stated-depths';

export interface Column {
  index: number;
  name: string;
  role: ColumnRole | Marker;
  /** From the mapping, the row of units or the name, for a column that is not one of values. */
  unit?: string;
  /** Its cell in the row of units. */
  unitCell: string;
  mapping?: ColumnMapping;
  statedDepth?: StatedDepth;
  /** The format's own numbers for no reading. */
  missing?: number[];
  /** For its report, whatever role it ends up in. */
  note?: string;
  /** Its first cells that hold anything. */
  sample: Cell[];
  report: ColumnReport;
}

const FLAG = /[ _](flags?|qc|qc_\w+|qartod|quality)$|^(flags?|qc|qartod)$/i;
const STATISTIC = /^(max|min|std|tmx|tmn|hst)$/i;
/** What a Campbell logger stores for a value beyond its range. */
const OVER_RANGE = [7999];

export function leaveOut(column: Column, reason: string): void {
  column.role = 'ignore';
  column.report = { name: column.name, role: 'ignore', reason };
}

function unitOfDepths(
  stated: string | undefined,
  mapping: ColumnMapping = {},
): Pick<Column, 'unit' | 'note'> {
  const { unit: given, overrule } = mapping;
  const isKnown = stated && (metersIn(stated) !== undefined || /^(dbar|decibars?)$/i.test(stated));

  if (!given || !isKnown || metersIn(given) === metersIn(stated)) return { unit: given ?? stated };
  return {
    unit: overrule ? given : stated,
    note: conflictNote(quote(stated), `the mapping's ${quote(given)}`, overrule),
  };
}

function toColumn(header: Header, index: number, name: string, mappingOf: MappingOf): Column {
  const heading = String(header.names.cells[index] ?? '');
  const mapping = mappingOf(name);
  const below = String(header.units?.cells[index] ?? '').replace(/^[([](.*)[)\]]$/, '$1');
  const unitCell = isDepthText(below) ? '' : below;
  const named = roleOf(heading);
  const stated = named.unit ?? (unitCell || undefined);
  // A glider gives its depth as the pressure of the water.
  const isPressure = /^(seawater|water|ctd)?pres(sure)?(dbar|decibars?)$/.test(
    squash(heading + unitCell),
  );
  const isQualifier = /[ _]qualifier$/i.test(heading);
  const recognised = isPressure ? 'depth' : isQualifier ? 'qualifier' : (named.role ?? 'value');
  const role = mapping?.role ?? (mapping?.standard_name ? 'value' : recognised);
  const sample = header.sample
    .flatMap(({ cells }) => cells[index] ?? [])
    .filter((cell) => !isMissing(cell));
  const column: Column = {
    index,
    name,
    role,
    unit: mapping?.unit ?? stated,
    ...((role === 'depth' || role === 'height') &&
      unitOfDepths(isPressure ? 'dbar' : stated, mapping)),
    unitCell,
    mapping,
    sample,
    report: { name, role: 'ignore' },
  };
  const processing = String(header.processing?.cells[index] ?? '');

  if (role === 'ignore') leaveOut(column, IGNORED_BY_MAPPING);
  else if (role === 'value' && !mapping) {
    if (FLAG.test(heading)) leaveOut(column, 'It holds flags. Readings are tested afresh.');
    if (STATISTIC.test(processing) && !/gust|max/i.test(heading)) {
      leaveOut(column, `It holds the logger's ${processing}, not a sample or an average.`);
    }
  }
  return column;
}

/** With no time column by name, one that is full of dates will do. */
function findTimeByContent(columns: Column[]): void {
  const holds = (part: 'date' | 'clock'): Column | undefined =>
    columns.find(
      ({ role, mapping, sample }) =>
        role === 'value' &&
        !mapping &&
        sample.filter(
          (cell) =>
            !/^[\d.]{1,7}$|^\d+(\.\d+)?$/.test(String(cell)) &&
            parseStamp(cell)?.[part] !== undefined,
        ).length >
          sample.length / 2,
    );

  for (const part of ['date', 'clock'] as const) {
    const isCovered = columns.some(
      ({ role, sample }) =>
        role === (part === 'date' ? 'year' : 'hour') ||
        (role === 'time' &&
          (sample.length === 0 || sample.some((cell) => parseStamp(cell)?.[part] !== undefined))),
    );
    const column = isCovered ? undefined : holds(part);

    if (column) column.role = 'time';
  }
}

/** Each column that has a name or a value, with the role that its name or the mapping gives it. */
export function listColumns(
  header: Header,
  mappingOf: MappingOf,
  format: Table['format'],
): Column[] {
  const seen = new Map<string, number>();
  const columns = header.names.cells.flatMap((cell, index) => {
    const heading = String(cell).replace(/\s+/g, ' ').slice(0, 200) || `Column ${index + 1}`;
    const count = (seen.get(heading.toLowerCase()) ?? 0) + 1;
    const isUsed = isFilled(cell) || header.sample.some(({ cells }) => isFilled(cells[index]));

    seen.set(heading.toLowerCase(), count);
    return isUsed
      ? [toColumn(header, index, count > 1 ? `${heading} #${count}` : heading, mappingOf)]
      : [];
  });

  const depthOf = findStatedDepths(header);

  for (const column of columns) {
    column.statedDepth = depthOf(column.index);
    if (format === 'toa5') column.missing = OVER_RANGE;
  }
  findTimeByContent(columns);
  return columns;
}

/** The first column with a role. Any later one is left out. */
export function takeRole(columns: Column[], role: Column['role']): Column | undefined {
  const all = columns.filter((column) => column.role === role);
  const chosen = all.find(({ mapping }) => mapping?.role) ?? all[0];

  for (const other of all) {
    if (other !== chosen) leaveOut(other, `The ${role} is read from "${chosen?.name}".`);
  }
  if (chosen) {
    const isMarker = role === 'platform' || role === 'dataKind' || role === 'dateOnly';

    chosen.report = isMarker
      ? { name: chosen.name, role: 'ignore', reason: 'It describes the readings, and holds none.' }
      : { name: chosen.name, role };
  }
  return chosen;
}

export function reportsOf(columns: Column[]): ColumnReport[] {
  return columns.map(({ report, note, sample: [first] }) => ({
    ...report,
    note: joinNotes(report.note, note),
    example: first === undefined ? undefined : String(first).slice(0, 80),
  }));
}
