import type { Cell } from '../sources/table';

export type DecimalMark = 'point' | 'comma';

const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** 1,234 and 1.234: a thousand and more, or a little over one. */
const TWO_WAYS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const WRITTEN: Record<DecimalMark, RegExp> = {
  point: /^[-+]?(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d*)(?:\.\d*)?(?:e[-+]?\d+)?$/i,
  comma: /^[-+]?(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d*)(?:,\d+)?(?:e[-+]?\d+)?$/i,
};
const MISSING = /^(|[-–—.]+|[-+]?(nan|inf)|mm|null|none|missing|no ?data|#?n[/.]?a\.?)$/i;
const LONGEST = 60;

/** Loggers write -999, -9999.9 and the like where they have no reading. */
const LOWEST_REAL_VALUE = -998;

export function isFill(value: number): boolean {
  return value < LOWEST_REAL_VALUE;
}

export function isMissing(cell: Cell): boolean {
  return typeof cell === 'number' ? isFill(cell) : MISSING.test(cell);
}

/** Without a spreadsheet's guarding apostrophe, and with plain signs and spaces. */
export function plainText(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^'/, '')
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ');
}

function withMark(text: string, mark: DecimalMark): number {
  if (text.length > LONGEST || !WRITTEN[mark].test(text) || !/\d/.test(text)) return NaN;
  return Number(text.replace(mark === 'point' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
}

/** The decimal mark that a cell proves, or else the sign that leaves it in doubt. */
export function markIn(cell: Cell): DecimalMark | '.' | ',' | undefined {
  if (typeof cell === 'number') return undefined;

  const text = plainText(cell).replace(/^[<>≤≥]=? ?| ?%$/g, '');

  if (!/[.,]/.test(text)) return undefined;
  if (TWO_WAYS.test(text)) return text.includes('.') ? '.' : ',';
  return (['point', 'comma'] as const).find((mark) => !Number.isNaN(withMark(text, mark)));
}

const [MINUS, POINT, ZERO] = [0x2d, 0x2e, 0x30];
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/**
 * Reads most cells, such as -12.5, without a pattern. Up to 15 digits and their power of ten are
 * exact, so the quotient is what `Number` gives. NaN for all else, and for three decimals.
 */
function parseShort(cell: string): number {
  const start = cell.charCodeAt(0) === MINUS ? 1 : 0;
  let whole = 0;
  let point = -1;

  if (cell.length === start || cell.length - start > 15) return NaN;

  for (let at = start; at < cell.length; at += 1) {
    const code = cell.charCodeAt(at);

    if (code >= ZERO && code <= ZERO + 9) whole = whole * 10 + (code - ZERO);
    else if (code === POINT && point < 0 && at > start) point = at;
    else return NaN;
  }

  const decimals = point < 0 ? 0 : cell.length - 1 - point;

  return decimals === 3 ? NaN : (start ? -whole : whole) / (POWERS_OF_TEN[decimals] ?? NaN);
}

/** NaN for what is no number. `markFor` is asked only where the number reads in two ways. */
export function parseNumber(cell: Cell, markFor: (text: string) => DecimalMark): number {
  if (typeof cell === 'number') return cell;

  const short = parseShort(cell);
  if (!Number.isNaN(short)) return short;
  if (cell.charCodeAt(cell.length - 4) !== POINT && PLAIN.test(cell)) return Number(cell);

  const text = plainText(cell);
  if (TWO_WAYS.test(text)) return withMark(text, markFor(text));

  const value = withMark(text, 'point');

  return Number.isNaN(value) ? withMark(text, 'comma') : value;
}
