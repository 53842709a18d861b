import type { Batches, Occasion } from '../batches';
import { noonOf } from '../cells/dates';
import { isFill, isMissing, parseNumber, type DecimalMark } from '../cells/numbers';
import type { Measure } from '../columns/measure';
import { quote } from '../quote';
import { ambiguous } from '../refusal';
import type { Cell, Row } from '../sources/table';
import type { RowTime } from './clock';
import type { Column } from './columns';
import { Fault } from './fault';
import type { ValueColumn } from './layout';
import { needDepthUnit } from './place';
import type { Plan } from './plan';
import type { RowRemarks } from './remarks';
import { Sites } from './sites';
import { qualified, readValue } from './values';

export function textIn(cells: Cell[], column: Column | undefined): string {
  return column ? String(cells[column.index] ?? '').replace(/^'(?=[-+=@])/, '') : '';
}

/** Takes the readings of a row whose time is known. */
export class RowReader {
  readonly sites = new Sites();
  isSimulated = false;

  private platform?: string;
  private row: Row = { line: 0, cells: [] };
  private index = 0;

  constructor(
    private readonly plan: Plan,
    private readonly batches: Batches,
  ) {}

  read(row: Row, when: RowTime): void {
    const occasion = this.occasionOf(row, when);
    if (!occasion) return;

    this.row = row;
    this.batches.rows += 1;

    const rowDepth = this.readDepth();
    const hasNoDepth = isMissing(textIn(row.cells, this.plan.depth?.column));
    const remarks = this.plan.remarks.in(row.cells);
    let lacksDepth = false;

    for (const column of this.plan.layout.values) {
      const measure = column.measureIn(row.cells);
      if (!measure) continue;

      const value = measure instanceof Fault ? measure : this.valueOf(column, measure, remarks);

      if (value === null) this.batches.missing += 1;
      else if (value instanceof Fault || measure instanceof Fault) {
        const name = measure instanceof Fault ? 'it' : measure.report.name;

        this.batches.reject(row.line, `${name} ${(value as Fault).reason}`);
      } else if (column.standsInFor && !isMissing(row.cells[column.standsInFor.index] ?? ''))
        continue;
      else if (!measure.isSubmerged || measure.depthMeters !== undefined) {
        this.batches.add(measure, occasion, value);
      } else if (hasNoDepth && measure.spareDepthMeters !== undefined) {
        this.batches.add(measure, occasion, value, measure.spareDepthMeters);
      } else if (rowDepth instanceof Fault) lacksDepth = true;
      else this.batches.add(measure, occasion, value, rowDepth);
    }

    if (lacksDepth && rowDepth instanceof Fault) {
      const { depth } = this.plan;

      if (depth && depth.scale === undefined) throw ambiguous([needDepthUnit(depth)]);
      this.batches.reject(
        row.line,
        `${rowDepth.reason}, so its readings in the water are left out`,
      );
    }
  }

  private readonly markFor = (text: string): DecimalMark => {
    const mark = this.plan.decimals.markFor(this.index, text);

    if (!mark) throw ambiguous([this.plan.decimals.needFor(text, this.row.line)]);
    return mark;
  };

  private valueOf(
    { column, qualifier }: ValueColumn,
    measure: Measure,
    remarks: RowRemarks | undefined,
  ): number | string | null | Fault {
    const { cells } = this.row;

    this.index = column.index;

    const value = readValue(cells[column.index] ?? '', measure, this.markFor);

    if (value === null || value instanceof Fault) return value;

    const own = qualifier ? qualified(value, cells[qualifier.index] ?? '') : value;

    return remarks && !(own instanceof Fault) ? remarks.applyTo(own, column) : own;
  }

  private readDepth(): number | undefined | Fault {
    const { depth, layout } = this.plan;
    if (!depth) return undefined;

    this.index = depth.column.index;

    const cell = this.row.cells[this.index] ?? '';
    const size = /^surface$/i.test(String(cell)) ? 0 : parseNumber(cell, this.markFor);
    const meters = size * (depth.scale ?? NaN);

    // A long table leaves the depth empty for a sensor that has none to speak of.
    if (cell === '' && layout.isLong) return undefined;
    if (isMissing(cell) || isFill(size)) return new Fault('it has no depth');
    if (!Number.isFinite(meters)) return new Fault(`its depth ${quote(cell)} is not a number`);
    if (meters < 0)
      return new Fault(`its ${depth.column.role} ${quote(cell)} is above the surface`);
    return Math.abs(meters);
  }

  private occasionOf({ cells, line }: Row, when: RowTime): Occasion | undefined {
    const { plan, batches } = this;
    const found = plan.readPosition?.(cells);
    const position = found instanceof Fault ? null : found;
    const name = textIn(cells, plan.site).slice(0, 200);

    if (plan.site && name === '') {
      batches.reject(line, 'it has no site');
      return undefined;
    }
    if (found instanceof Fault) batches.reject(line, found.reason);
    if (plan.platform) this.checkPlatform(textIn(cells, plan.platform), line, plan.platform);
    if (plan.dataKind) this.isSimulated ||= /simulated/i.test(textIn(cells, plan.dataKind));

    const isDateOnly =
      when.isDateOnly || (plan.dateOnly && /^(1|true)$/i.test(textIn(cells, plan.dateOnly)));
    const site = plan.site && this.sites.add(name, line, position ?? undefined);

    return { line, time: isDateOnly ? noonOf(when.time) : when.time, isDateOnly, site, position };
  }

  private checkPlatform(name: string, line: number, column: Column): void {
    if (name === '' || name === (this.platform ??= name)) return;

    const message = `Line ${line} is of another platform than the lines above. Map "${column.name}" to the role site, or send one platform's rows.`;

    throw ambiguous([{ option: 'mapping', message }]);
  }
}
