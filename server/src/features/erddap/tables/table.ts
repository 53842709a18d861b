import type { Qualifier } from '@tern/shared/domain';

/** A result beyond a limit of detection. It is not the number, and is never written as one. */
export interface Limit {
  qualifier: Qualifier;
  value: number;
}

/** Null is missing. A time is epoch seconds. */
export type Cell = number | string | Limit | null;

/** Numbers are doubles, unless they are the codes of a variable of type `byte`. */
export type Attributes = Record<string, string | number[] | undefined>;

export const TIME_UNITS = 'seconds since 1970-01-01T00:00:00Z';

export interface Column {
  name: string;
  type: 'double' | 'byte' | 'String';
  attributes: Attributes;
  /** The same in every row. */
  isConstant?: boolean;
}

export interface Scan {
  /** The columns to give, in this order. */
  columns: readonly Column[];
  /** Those of them that the caller will see. */
  shown: readonly Column[];
  /** Rows whose `time` is outside these may be left out. */
  start: number;
  end: number;
  signal?: AbortSignal;
}

/** What tabledap queries. */
export interface Table {
  id: string;
  columns: Column[];
  /** In order of `time`, if it has that column. A batch never splits a time. */
  scan(request: Scan): AsyncIterable<Cell[][]>;
  /** The greatest `time`, where it is known without a scan. */
  lastTime?: number | null;
}

export function isTime({ attributes }: Column): boolean {
  return attributes.units === TIME_UNITS;
}

export function isLimit(cell: Cell): cell is Limit {
  return typeof cell === 'object' && cell !== null;
}
