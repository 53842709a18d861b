import type { ColumnReport, FileNeed } from '@tern/shared/contract';
import { joinNotes, mappingFinder } from '../columns/mapping';
import { ambiguous, FileRefusal } from '../refusal';
import type { Row, Table } from '../sources/table';
import type { ReadOptions } from '../types';
import { Clock } from './clock';
import { listColumns, reportsOf, takeRole, type Column } from './columns';
import { DateEvidence } from './date-order';
import { DecimalEvidence } from './decimal-marks';
import { Fault } from './fault';
import { titlesOf, type Header } from './header';
import { findLayout, type Layout } from './layout';
import {
  findDepthColumn,
  findPositionColumns,
  needDepthUnit,
  type DepthColumn,
  type ReadPosition,
} from './place';
import { Remarks } from './remarks';
import { findTimeColumns, type TimeColumns } from './time-columns';

/** Everything that is decided about a table before its first row is read. */
export interface Plan {
  clock: Clock;
  layout: Layout;
  decimals: DecimalEvidence;
  remarks: Remarks;
  depth?: DepthColumn;
  readPosition?: ReadPosition;
  site?: Column;
  platform?: Column;
  dataKind?: Column;
  dateOnly?: Column;
  reports(): ColumnReport[];
}

export function nothingUsable(columns: ColumnReport[]): FileRefusal {
  const wanting = columns
    .filter(({ needs }) => needs)
    .sort((a, b) => Number(a.needs !== 'unit') - Number(b.needs !== 'unit'));
  const causes = wanting
    .slice(0, 3)
    .map(({ name, reason }) => ` "${name}": ${reason ?? 'It has no unit.'}`);
  const message = `No column can be read as a parameter.${causes.join('')}`;

  return new FileRefusal('nothing-usable', message, [{ option: 'mapping', message }], columns);
}

/** Goes through the whole file only if its first rows leave dates or numbers in doubt. */
async function weighEvidence(
  table: Table,
  header: Header,
  times: TimeColumns,
  decimals: DecimalEvidence,
): Promise<DateEvidence> {
  const dates = new DateEvidence();
  let hasOpenDates = false;

  function addDate({ cells, line }: Row): void {
    const stamp = times.read(cells);
    if (stamp instanceof Fault) return;

    dates.add(stamp.date, line);
    hasOpenDates ||= typeof stamp.date === 'object';
  }

  for (const row of header.sample) {
    addDate(row);
    if (row.cells.length <= header.names.cells.length + 1) decimals.add(row);
  }

  const sampleEnd = header.sample.at(-1)?.line ?? Infinity;

  for await (const rows of hasOpenDates || decimals.isOpen ? table.rows() : []) {
    const weighsNumbers = decimals.isOpen;

    if (!hasOpenDates && !weighsNumbers) break;
    for (const row of rows.filter(({ line }) => line > sampleEnd)) {
      if (hasOpenDates) addDate(row);
      if (weighsNumbers) decimals.add(row);
    }
  }
  return dates;
}

function needTimeColumn(): FileNeed {
  return {
    option: 'mapping',
    message: 'No column gives the date. Name one "time" or "date", or map it to the role time.',
  };
}

/** Throws a refusal that lists all that the file leaves open, so that one answer can settle it. */
export async function planTable(table: Table, header: Header, options: ReadOptions): Promise<Plan> {
  const mappingOf = mappingFinder(options.mapping);
  const columns = listColumns(header, mappingOf, table.format);
  const times = findTimeColumns(columns, titlesOf(header));
  const [site, zone, platform, dataKind, dateOnly] = (
    ['site', 'zone', 'platform', 'dataKind', 'dateOnly'] as const
  ).map((role) => takeRole(columns, role));
  const isSamples = new Set(site?.sample).size > 1;
  const depth = findDepthColumn(columns);
  const readPosition = findPositionColumns(columns);
  const layout = findLayout(columns, mappingOf, {
    isSamples,
    hasDepthColumn: Boolean(depth),
    hasRowDepths: depth?.scale !== undefined,
  });
  const reports = (): ColumnReport[] => [...reportsOf(columns), ...layout.parameters];

  if (!times) throw ambiguous([needTimeColumn()], reports());

  const dated = header.sample.filter(({ cells }) => !(times.read(cells) instanceof Fault));
  const measures = layout.values.flatMap((one) => dated.map(({ cells }) => one.measureIn(cells)));
  if (layout.values.length === 0) throw nothingUsable(reports());

  const numeric = [...layout.values.map(({ column }) => column), ...(depth ? [depth.column] : [])];
  const decimals = new DecimalEvidence(
    numeric.map(({ index }) => index),
    options.decimalMark,
    table.delimiter,
  );
  const clock = new Clock(times, zone, {
    sample: header.sample,
    timeZone: options.timeZone,
    isSamples,
  });
  const dates = await weighEvidence(table, header, times, decimals);
  // A spreadsheet rewrites dates but not the heading, so that too has to agree with them.
  const stated = times.order && dates.settle(times.order);
  const order = typeof stated === 'string' ? stated : dates.settle(options.dateOrder);
  const usesDepth = measures.some(
    (one) => one && !(one instanceof Fault) && one.isSubmerged && one.depthMeters === undefined,
  );
  const needs = [
    ...clock.needs,
    typeof order === 'object' ? order : undefined,
    decimals.need,
    depth && usesDepth && depth.scale === undefined ? needDepthUnit(depth) : undefined,
  ].filter((need) => need !== undefined);

  if (needs.length > 0) throw ambiguous(needs, reports());
  if (typeof order === 'string') clock.order = order;

  const isOverruled = clock.order && options.dateOrder && clock.order !== options.dateOrder;
  const orderNote =
    isOverruled && `The file says so, which outranks dateOrder ${options.dateOrder}.`;

  return {
    ...{ clock, layout, decimals, depth, readPosition, site, platform, dataKind, dateOnly },
    remarks: new Remarks(columns, layout),
    reports() {
      for (const { report } of times.used.slice(0, 1))
        report.note = joinNotes(clock.note, orderNote);
      return reports();
    },
  };
}
