import type { FileMapping, ParameterConfiguration } from '@tern/shared/contract';
import { withParameter, withValues, type Column } from './column-choice';

export interface SensorString {
  parameter: ParameterConfiguration;
  unit: string;
  firstDepthMeters: number;
  spacingMeters: number;
}

const stemOf = (name: string): string => name.toLowerCase().replace(/\d+(\.\d+)?|surf(ace)?/g, '#');

/** The longest run of neighbors whose names differ only by a number, as its first and last index. */
export function findString(names: readonly string[]): [first: number, last: number] {
  const stems = names.map(stemOf);
  let longest: [number, number] = [0, 0];
  let start = 0;

  stems.forEach((stem, index) => {
    if (stem !== stems[start]) start = index;
    if (index - start > longest[1] - longest[0]) longest = [start, index];
  });
  return longest;
}

/** From one index to the other, in that order, so a string can be listed from the bottom up. */
export function between<Item>(items: readonly Item[], first: number, last: number): Item[] {
  return first <= last ? items.slice(first, last + 1) : items.slice(last, first + 1).reverse();
}

const MAX_LISTED = 24;

/** A long string's two ends, with null for the sensors between them. */
export function shortened<Item>(items: readonly Item[]): readonly (Item | null)[] {
  const end = MAX_LISTED / 2;

  return items.length <= MAX_LISTED
    ? items
    : [...items.slice(0, end), null, ...items.slice(1 - end)];
}

export function mapString(columns: readonly Column[], string: SensorString): FileMapping {
  const { parameter, unit, firstDepthMeters, spacingMeters } = string;

  return Object.fromEntries(
    columns.map((column, index) => {
      const depth = Math.round((firstDepthMeters + index * spacingMeters) * 1000) / 1000;
      const named = { ...column, parameter, mapping: withParameter(column, parameter) };

      return [column.report.name, withValues(named, { unit, depth })];
    }),
  );
}
