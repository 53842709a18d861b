import { isLimit, type Cell, type Limit } from '../tables/table';
import type { Operator } from './parse';

/** Null is NaN. */
export type Wanted = number | string | null;

/** Only what is certain: `<0.1` is below 0.5, but neither above 0 nor equal to 0.1. */
function limitMeets({ qualifier, value }: Limit, operator: Operator, wanted: number): boolean {
  const isBeyond = qualifier === '<' ? value <= wanted : value >= wanted;

  return isBeyond && (operator === '!=' || operator.startsWith(qualifier));
}

export function meets(cell: Cell, operator: Operator, wanted: Wanted): boolean {
  if (cell === null || wanted === null) {
    return operator === '!=' ? cell !== wanted : operator.endsWith('=') && cell === wanted;
  }
  if (isLimit(cell)) return limitMeets(cell, operator, Number(wanted));

  if (cell === wanted) return operator !== '!=' && operator.endsWith('=');
  return operator === '!=' || operator.startsWith(cell < wanted ? '<' : '>');
}

const SIDES = { '<': -1, '>': 1 };

/** Missing values come last, and `<0.1` just before 0.1. */
export function compareCells(a: Cell, b: Cell): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);

  const first = isLimit(a) ? a.value : a;
  const second = isLimit(b) ? b.value : b;
  if (first !== second) return first < second ? -1 : 1;

  return (isLimit(a) ? SIDES[a.qualifier] : 0) - (isLimit(b) ? SIDES[b.qualifier] : 0);
}
