import type { ColumnMapping } from '@tern/shared/contract';
import { quote } from '../quote';
import { conflictNote } from './mapping';

/** What a row of the header, other than the names, says of a depth. */
export interface StatedDepth {
  line: number;
  text: string;
  /** Absent where it is not clear that this is the column's depth, or what its unit is. */
  meters?: number;
  /** It stands over one column, and not over the whole table. */
  isOwn?: boolean;
}

export interface DepthClues {
  mapping?: ColumnMapping;
  statedDepth?: StatedDepth;
  /** Whether a column gives each row's depth. */
  hasRowDepths?: boolean;
}

interface ChosenDepth {
  depthMeters?: number;
  spareDepthMeters?: number;
  note?: string;
  /** Why the column cannot be read until it is given a depth. */
  doubt?: string;
}

const SAME_METERS = 0.05;

export const ROW_DEPTHS = 'how deep each row is';

export function depthConflict(stated: string, { depth, overrule }: ColumnMapping): string {
  return conflictNote(stated, `the mapping's depth of ${depth} m`, overrule);
}

/** The file's own word comes first: the name, a cell over it, a column of depths, then a title. */
export function chooseDepth(inName: number | undefined, clues: DepthClues): ChosenDepth {
  const { mapping = {}, statedDepth, hasRowDepths } = clues;
  const { depth: given, overrule } = mapping;
  const above =
    inName === undefined && (statedDepth?.isOwn || !hasRowDepths) ? statedDepth : undefined;
  const stated = inName ?? above?.meters;

  if (given === undefined) {
    if (!above) return { depthMeters: stated };
    return stated === undefined
      ? {
          doubt: `Line ${above.line} has ${quote(above.text)}, which leaves its depth in doubt. Map it to one.`,
        }
      : { depthMeters: stated, note: `Its depth is from line ${above.line}.` };
  }
  if (stated !== undefined && Math.abs(stated - given) > SAME_METERS) {
    return { depthMeters: overrule ? given : stated, note: depthConflict(`${stated} m`, mapping) };
  }
  if (stated !== undefined || above || !hasRowDepths) return { depthMeters: given };

  const note = depthConflict(ROW_DEPTHS, mapping);

  return overrule ? { depthMeters: given, note } : { spareDepthMeters: given, note };
}
