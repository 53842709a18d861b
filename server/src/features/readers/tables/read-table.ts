import type { Batches } from '../batches';
import { FileRefusal } from '../refusal';
import { openEndNote, type Row, type Table } from '../sources/table';
import type { Findings, ReadOptions } from '../types';
import { Fault } from './fault';
import type { Header } from './header';
import { nothingUsable, planTable, type Plan } from './plan';
import { RepeatedHour } from './repeated-hour';
import { RowReader, textIn } from './row-reader';
import { Shape } from './shape';

const TWICE =
  'its local time came twice that night, as summer time ended, and the order of the rows does not tell which is meant; add its offset';

function sensorOf({ cells }: Row, { layout, depth }: Plan): string {
  const measure = layout.isLong ? layout.values[0]?.measureIn(cells) : undefined;

  return `${measure instanceof Fault ? '' : measure?.report.name} ${textIn(cells, depth?.column)}`;
}

async function readRows(
  table: Table,
  header: Header,
  shape: Shape,
  plan: Plan,
  batches: Batches,
): Promise<Findings> {
  const reader = new RowReader(plan, batches);
  const repeated = new RepeatedHour();
  const notes =
    header.names.line > 1 && table.format !== 'toa5'
      ? [`The names are in line ${header.names.line}. What stands above is skipped.`]
      : [];

  function take(row: Row): void {
    const when = shape.misfit(row) ?? plan.clock.read(row);

    if (when instanceof Fault) {
      if (!shape.isAside(row)) batches.reject(row.line, when.reason);
      return;
    }
    if (row.isOpen) notes.push(openEndNote(row));

    if (when.orLater === undefined) {
      repeated.pass(when.time);
      reader.read(row, when);
      return;
    }

    const keys = { site: textIn(row.cells, plan.site), sensor: sensorOf(row, plan) };

    if (!repeated.hold({ row, earlier: when.time, later: when.orLater, ...keys }))
      batches.reject(row.line, TWICE);
  }

  let index = 0;

  for await (const rows of table.rows()) {
    for (const row of rows) {
      if (index++ >= header.rows.length) take(row);
      if (batches.isFull) await batches.flush();
    }
  }

  for (const { row, time } of repeated.release()) {
    if (time === undefined) batches.reject(row.line, TWICE);
    else reader.read(row, { time });
    if (batches.isFull) await batches.flush();
  }

  const { parameters } = plan.layout;

  if (parameters.length > 0 && parameters.every(({ role }) => role === 'ignore'))
    throw nothingUsable(plan.reports());
  return {
    format: table.format,
    columns: plan.reports(),
    sites: reader.sites.list,
    simulated: reader.isSimulated,
    notes: [...notes, ...plan.decimals.notes, ...reader.sites.notes],
  };
}

/** Reads any table that names its columns, whatever format it came in. */
export async function readNamedTable(
  table: Table,
  header: Header,
  options: ReadOptions,
  batches: Batches,
): Promise<Findings> {
  const plan = await planTable(table, header, options);

  try {
    return await readRows(table, header, new Shape(header, table.format), plan, batches);
  } catch (error) {
    if (!(error instanceof FileRefusal) || error.kind !== 'ambiguous') throw error;
    throw new FileRefusal(error.kind, error.message, error.needs, plan.reports());
  }
}
