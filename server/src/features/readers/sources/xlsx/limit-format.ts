import type { Cell } from '../table';

/** Laboratories keep a limit as a number, and show its sign by a format such as "<"0.0. */
export type LimitFormat = (value: number) => Cell;

const LONGEST = 255;
const CONDITION = /\[([<>=]+)(-?[\d.]+)\]/;

/** A number as text in which the point cannot be taken for thousands. */
export function pointed(value: number, isPercent: boolean): string {
  const text = String(isPercent ? Number((value * 100).toPrecision(15)) : value);

  return `${text}${/\.\d{3}$/.test(text) ? '0' : ''}${isPercent ? '%' : ''}`;
}

function isFor(section: string, value: number, at: number, sections: string[]): boolean {
  const [, relation, bound] = CONDITION.exec(section) ?? [];

  if (relation)
    return relation.includes(value < Number(bound) ? '<' : value > Number(bound) ? '>' : '=');
  if (at === sections.length - 1 || sections.some((one) => CONDITION.test(one))) return true;
  return at === 0 ? value > 0 || (value === 0 && sections.length < 3) : value < 0;
}

function shown(section: string, value: number): Cell {
  const visible = section.replace(/\[[^\]]*\]|[_*]./g, '');
  const symbols = visible.replace(/"[^"]*"|\\./g, '');
  const sign = /[<>≤≥]/.exec(visible)?.[0];
  const isPercent = symbols.includes('%');

  if (!sign) return isPercent ? pointed(value, true) : value;
  if (!/[0#?]|general/i.test(symbols)) return visible.replace(/["\\]/g, '').trim();
  return sign + pointed(value, isPercent);
}

/** Undefined for a format that shows no sign. ECMA-376 part 1, 18.8.31. */
export function limitFormat(code: string): LimitFormat | undefined {
  const text = code.slice(0, LONGEST);
  if (!/[<>≤≥]/.test(text.replace(/\[[^\]]*\]/g, ''))) return undefined;

  // Up to three sections are for numbers, and a fourth for text.
  const sections = (text.match(/(?:"[^"]*"|\\.|[^;])+/g) ?? []).slice(0, 3);

  return (value) => shown(sections.find((one, at) => isFor(one, value, at, sections)) ?? '', value);
}
