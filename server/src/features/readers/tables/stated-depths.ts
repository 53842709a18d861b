import type { StatedDepth } from '../columns/depth';
import { parseHeading } from '../columns/heading';
import { metersIn } from '../columns/units';
import { isFilled, type Cell, type Row } from '../sources/table';
import type { Header } from './header';

const LONGEST = 300;
const LABEL =
  /^(?:# ?)?(?:(?:sensor|logger|sonde|probe|instrument|sample|sampling|measurement|deployment|nominal)[ _])?depths?(?:[ _,]*[([]?(?:in )?([a-z]+)[)\]]?)? ?[:=]? ?/i;
const SIZE = /^(\d+(?:[.,]\d+)?) ?([a-z]*)\.?$/i;
const MAYBE_DEPTH = /(?<![a-z])(depths?|deep|at|below)(?![a-z])|@/i;
/** Lengths that belong to the place or the mast, and not to a sensor in the water. */
const OTHER_LENGTH =
  /(water|site|station|bottom|lake|total|max(imum)?|mean|secchi|mooring)[ _]depth|of water|height|elevation|altitude|above|anemometer/i;

/** 3.048 for '10 ft', or for '10' under a label that has the unit. */
function metersOf(text: string, labelUnit = ''): number | undefined {
  if (/^surface$/i.test(text)) return 0;

  const [, size, unit] = SIZE.exec(text) ?? [];
  const scale = size && (unit || labelUnit) ? metersIn(unit || labelUnit) : undefined;

  return scale && Number((Number(size?.replace(',', '.')) * scale).toFixed(4));
}

/** For '5 m', 'Depth: 5 m' and 'Depth (m) 5'. */
function labelledMeters(text: string): number | undefined {
  return metersOf(text.replace(LABEL, ''), LABEL.exec(text)?.[1]);
}

export function isDepthText(cell: Cell): boolean {
  return labelledMeters(String(cell)) !== undefined;
}

function isLabel(cell: Cell | undefined): boolean {
  return isFilled(cell) && String(cell).replace(LABEL, '') === '';
}

/** Whether a row holds depths and nothing else. */
export function isDepthRow({ cells }: Row): boolean {
  const filled = cells.filter(isFilled);

  return isLabel(filled[0]) || filled.every((cell) => /\d/.test(String(cell)) && isDepthText(cell));
}

interface Statements {
  overColumns: Map<number, StatedDepth>;
  overTable: StatedDepth[];
}

function readTitle(text: string, line: number, isOverValues: boolean): StatedDepth[] {
  const meters = labelledMeters(text);
  if (meters !== undefined && LABEL.test(text)) return [{ line, text, meters }];
  if (OTHER_LENGTH.test(text)) return [];

  const hasLength = parseHeading(text).depthMeters !== undefined;
  const isInDoubt = hasLength
    ? isOverValues || meters !== undefined || MAYBE_DEPTH.test(text)
    : LABEL.test(text) && /^-?\d/.test(text.replace(LABEL, ''));

  return isInDoubt ? [{ line, text }] : [];
}

function readRow({ cells, line }: Row, width: number, found: Statements): void {
  const texts = cells.map((cell) => String(cell).slice(0, LONGEST));
  const filled = [...texts.entries()].filter(([, text]) => text !== '');
  const [firstAt = 0, first = ''] = filled[0] ?? [];
  const labelUnit = LABEL.exec(first)?.[1];
  const hasLabel = isLabel(first);
  const values = hasLabel ? filled.slice(1) : filled;
  const metersAt = (text: string): number | undefined =>
    labelledMeters(text) ?? (hasLabel ? metersOf(text, labelUnit) : undefined);

  if (
    hasLabel &&
    values.length <= 2 &&
    !values.slice(1).some(([, text]) => /\d|surface/i.test(text))
  ) {
    // One value after a label, with its unit perhaps in the next cell, is for the whole table.
    if (values[0]?.[0] === firstAt + 1) {
      found.overTable.push(...readTitle(filled.map(([, text]) => text).join(' '), line, false));
      return;
    }
  }

  const isByColumn =
    hasLabel ||
    (firstAt > 0 && isDepthText(first)) ||
    values.filter(([, text]) => isDepthText(text)).length > 1;

  if (!isByColumn) {
    for (const [at, text] of filled) {
      const isOfOther =
        at > 0 && OTHER_LENGTH.test(texts[at - 1] ?? '') && !/\d/.test(texts[at - 1] ?? '');

      if (!isOfOther) found.overTable.push(...readTitle(text, line, at > 0));
    }
    return;
  }
  if (OTHER_LENGTH.test(first)) return;

  let last: string | undefined;

  for (let at = values[0]?.[0] ?? width; at < width; at += 1) {
    const text = texts[at] ?? '';
    const meters = metersAt(text);

    if (text !== '')
      last = meters !== undefined || (hasLabel && /\d/.test(text)) ? text : undefined;
    // An empty cell may be the rest of a merged one, so it is in doubt.
    if (last) found.overColumns.set(at, { line, text: last, meters, isOwn: true });
  }
}

/** The depth that the header's other rows give a column, by its index. */
export function findStatedDepths(header: Header): (index: number) => StatedDepth | undefined {
  const { rows, names, units } = header;
  const found: Statements = { overColumns: new Map(), overTable: [] };

  for (const row of rows) {
    if (row !== names && row !== units) readRow(row, names.cells.length, found);
  }
  for (const [at, cell] of units?.cells.entries() ?? []) {
    const text = String(cell).replace(/^[([](.*)[)\]]$/, '$1');
    const meters = labelledMeters(text);

    if (units && meters !== undefined)
      found.overColumns.set(at, { line: units.line, text, meters, isOwn: true });
  }

  const plain = found.overTable.filter(({ meters }) => meters !== undefined);
  const [first] = plain.length > 0 ? plain : found.overTable;
  const isAgreed = plain.every(({ meters }) => meters === first?.meters);
  const title = first && (isAgreed ? first : { ...first, meters: undefined });

  return (index) => found.overColumns.get(index) ?? title;
}
