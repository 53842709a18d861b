import { DAY_SECONDS } from '@tern/shared/domain';
import type { Cell } from '../table';
import type { Archive } from './archive';
import { limitFormat, pointed, type LimitFormat } from './limit-format';

/** A workbook keeps dates and percentages as plain numbers. Only their format tells. */
export type NumberFormat = 'plain' | 'percent' | 'date' | 'time' | LimitFormat;

/** ECMA-376 part 1, 18.8.30. */
/** Excel allows no more. */
const LONGEST_CODE = 255;

function builtIn(id: number): NumberFormat {
  if (id === 9 || id === 10) return 'percent';
  if (id >= 14 && id <= 17) return 'date';
  return (id >= 18 && id <= 22) || (id >= 45 && id <= 47) ? 'time' : 'plain';
}

function custom(written: string): NumberFormat {
  const code = written.slice(0, LONGEST_CODE);
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?!h+\])[^\]]*\]|general/gi, '');

  if (/[hs]/i.test(symbols)) return 'time';
  if (/[dmy]/i.test(symbols)) return 'date';
  return limitFormat(code) ?? (symbols.includes('%') ? 'percent' : 'plain');
}

/** By a cell's style number. */
export async function readFormats(archive: Archive): Promise<NumberFormat[]> {
  const customs = new Map<number, NumberFormat>();
  const formats: NumberFormat[] = [];
  let isInCellStyles = false;

  await archive.read('xl/styles.xml', {
    open(name, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId);

      if (name === 'cellXfs') isInCellStyles = true;
      else if (name === 'numFmt') customs.set(id, custom(formatCode));
      else if (name === 'xf' && isInCellStyles) formats.push(customs.get(id) ?? builtIn(id));
    },
    close(name) {
      if (name === 'cellXfs') isInCellStyles = false;
    },
  });
  return formats;
}

const DAYS_BEFORE_1970 = { 1900: 25_569, 1904: 24_107 };
const LAST_SERIAL = 2_900_000;

/** A date becomes ISO text with no zone, and a time of day 'hh:mm:ss'. */
export function formatted(value: number, format: NumberFormat, epoch: 1900 | 1904): Cell {
  if (typeof format === 'function') return format(value);
  if (format === 'percent') return pointed(value, true);
  if (format === 'plain' || !(value >= 0 && value < LAST_SERIAL)) return value;

  const seconds = Math.round((value - DAYS_BEFORE_1970[epoch]) * DAY_SECONDS);
  const iso = new Date(seconds * 1000).toISOString();

  if (format === 'time' && value <= 1) return value === 1 ? '24:00:00' : iso.slice(11, 19);
  return iso.slice(0, format === 'date' && seconds % DAY_SECONDS === 0 ? 10 : 19);
}
