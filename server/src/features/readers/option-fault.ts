import type { ColumnMapping, FileReadingOptions } from '@tern/shared/contract';
import { findZone } from './cells/zones';
import { canonicalUnitOf, unitId } from './columns/units';
import { findStandardName } from './columns/vocabulary';
import { quote } from './quote';

function mappingFault({ standard_name: given, unit }: ColumnMapping): string | undefined {
  if (given === undefined) return undefined;

  const name = findStandardName(given);

  if (!name) return `${quote(given, 80)} is not a name from v1/parameter-configurations`;
  if (unit && !unitId(unit, canonicalUnitOf(name))) return `${quote(unit)} is no unit of ${name}`;
  return undefined;
}

/** What is wrong with these options, whatever the file. */
export function findOptionFault({
  timeZone,
  mapping = {},
}: FileReadingOptions): string | undefined {
  if (timeZone && !findZone(timeZone)) {
    return `The time zone ${quote(timeZone)} is not known. Give a name such as America/Detroit, UTC, or an offset such as -05:00.`;
  }

  for (const [column, one] of Object.entries(mapping)) {
    const fault = mappingFault(one);

    if (fault) return `In the mapping of ${quote(column, 80)}, ${fault}.`;
  }
  return undefined;
}
