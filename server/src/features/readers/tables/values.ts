import { parseCompassPoint } from '../cells/degrees';
import { isFill, isMissing, parseNumber, plainText, type DecimalMark } from '../cells/numbers';
import type { Measure } from '../columns/measure';
import { canonicalUnitOf, unitId } from '../columns/units';
import { quote } from '../quote';
import type { Cell } from '../sources/table';
import { Fault } from './fault';

const DECORATED = /^([<>≤≥])?=? ?([-+]?[\d.,][\d., '’]*(?:e[-+]?\d+)?) ?(\D.*)?$/i;
const NOT_DETECTED = /^(n\.?d\.?|bdl|<? ?(lod|loq|mdl|dl))$/i;
const SIGNS: Record<string, string> = { '≤': '<', '≥': '>' };

function fromWord(text: string, { unit }: Measure): number {
  if (unit === 'degree') return parseCompassPoint(text);
  if (unit === 'boolean' && /^(true|yes|false|no)$/i.test(text)) return Number(/^[ty]/i.test(text));
  return NaN;
}

function fromText(
  text: string,
  measure: Measure,
  markFor: (text: string) => DecimalMark,
): number | string | Fault {
  const [, sign, digits, suffix] = DECORATED.exec(text.slice(0, 100)) ?? [];
  const isOwnUnit =
    !suffix || unitId(suffix, canonicalUnitOf(measure.standardName)) === measure.unit;
  const value = digits && isOwnUnit ? parseNumber(digits.trim(), markFor) : fromWord(text, measure);

  if (Number.isFinite(value) && text.length <= 100)
    return sign ? `${SIGNS[sign] ?? sign}${value}` : value;
  return new Fault(
    NOT_DETECTED.test(text)
      ? `is ${quote(text)}; for a result below detection, write the limit, as in <0.1`
      : `is ${quote(text)}, not a number`,
  );
}

/** A number, a limit such as '<0.1', or null for no reading. */
export function readValue(
  cell: Cell,
  measure: Measure,
  markFor: (text: string) => DecimalMark,
): number | string | null | Fault {
  if (cell === '') return null;

  const plain = parseNumber(cell, markFor);
  const isPlain = Number.isFinite(plain);
  if (!isPlain && isMissing(cell)) return null;

  const value = isPlain ? plain : fromText(plainText(String(cell)), measure, markFor);

  return typeof value === 'number' && (isFill(value) || measure.missing.includes(value))
    ? null
    : value;
}

/** Joins a value to the sign that a column of qualifiers has for it. */
export function qualified(value: number | string, cell: Cell): number | string | Fault {
  const sign = plainText(String(cell));

  if (sign === '=' || isMissing(sign) || (sign.length === 1 && String(value).startsWith(sign)))
    return value;
  if ((sign === '<' || sign === '>') && typeof value === 'number') return `${sign}${value}`;
  return new Fault(`has the qualifier ${quote(sign)}, where only < or > can stand`);
}
