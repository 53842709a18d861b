import type { ColumnReport } from '@tern/shared/contract';
import { findParameterKind } from '../../parameters';
import { quote } from '../quote';
import { chooseUnit } from './choose-unit';
import { leftOut, type Clues } from './clues';
import { chooseDepth } from './depth';
import { parseHeading } from './heading';
import { joinNotes } from './mapping';
import { findGust, findNamed, mapped, unnamed, type Named } from './naming';
import { findNdbcCode, findStandardName, SEA_LEVEL_PRESSURE } from './vocabulary';

/** How the values of a column, or of one parameter in a long table, are to be taken. */
export interface Measure {
  standardName: string;
  unit: string;
  isSubmerged: boolean;
  /** From the header or the mapping. It outranks a column of depths. */
  depthMeters?: number;
  /** The mapping's, for rows that leave the column of depths empty. */
  spareDepthMeters?: number;
  missing: number[];
  report: ColumnReport;
}

function doubtAbout(standardName: string, { key }: Named, clues: Clues): string | undefined {
  const isUnsaid = standardName === SEA_LEVEL_PRESSURE && !/sea|sl|^pres$/i.test(key);

  return isUnsaid && !clues.mapping?.standard_name
    ? 'Taken as reduced to sea level. If it is not, map it to air_pressure.'
    : undefined;
}

/** How to read a column of values, or the report of why it cannot be. */
export function findMeasure(clues: Clues): Measure | ColumnReport {
  const { name, mapping = {} } = clues;
  const heading = parseHeading(name.replace(/ #\d+$/, ''));
  const wanted = mapping.standard_name;
  const named = wanted
    ? mapped(findStandardName(wanted) ?? wanted, heading)
    : (findNamed(clues, heading) ?? findGust(clues, heading));

  if (!named) return unnamed(clues, heading);
  if (wanted && !findStandardName(wanted)) {
    return leftOut(
      clues,
      'standard_name',
      `It is mapped to ${quote(wanted, 80)}, which is not a standard name.`,
    );
  }

  const chosen = chooseUnit(named, clues);
  if ('role' in chosen) return chosen;

  const { standardName, unit } = chosen;
  const isSubmerged = findParameterKind(standardName)?.submerged ?? false;
  const depth = isSubmerged ? chooseDepth(heading.depthMeters, clues) : {};
  if (depth.doubt) return leftOut(clues, 'depth', depth.doubt, standardName);

  const { depthMeters, spareDepthMeters } = depth;
  const ndbcMissing = findNdbcCode(named.key)?.missing;

  return {
    standardName,
    unit,
    isSubmerged,
    depthMeters,
    spareDepthMeters,
    missing: [
      ...(clues.missing ?? []),
      ...(mapping.missing ?? []),
      ...(ndbcMissing ? [ndbcMissing] : []),
    ],
    report: {
      name,
      role: 'value',
      standard_name: standardName,
      unit,
      depth: depthMeters,
      values: 0,
      note: joinNotes(named.note, chosen.note, depth.note, doubtAbout(standardName, named, clues)),
    },
  };
}

export function isMeasure(found: Measure | ColumnReport): found is Measure {
  return 'report' in found;
}
