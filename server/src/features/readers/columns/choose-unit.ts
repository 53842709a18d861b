import type { ColumnReport } from '@tern/shared/contract';
import { readUnit } from '../../parameters';
import { quote } from '../quote';
import { leftOut, type Clues } from './clues';
import { conflictNote } from './mapping';
import { fitsAny, type Named } from './naming';
import { canonicalUnitOf, isKnownUnit, soleUnit, unitId } from './units';
import { findNdbcCode } from './vocabulary';

const NO_UNIT = /^(|-+|n\/?a|none|unitless|dimensionless)$/i;

type Chosen = { standardName: string; unit: string; note?: string } | ColumnReport;

function unitAmong(spellings: string[], named: Named, clues: Clues): Chosen {
  const { candidates, key } = named;
  const [first = ''] = candidates;
  const stated = spellings.filter(
    (unit) => !NO_UNIT.test(unit) && !(unit === '1' && candidates.length > 1),
  );
  const [spelling] = stated;

  if (spelling === undefined) {
    const ndbc = findNdbcCode(key)?.measure;
    const unit =
      candidates.length === 1 ? soleUnit(canonicalUnitOf(first), clues.largest ?? 0) : undefined;

    if (ndbc?.standardName === first) return { ...ndbc, note: "In NDBC's unit for that code." };
    return unit
      ? { standardName: first, unit }
      : leftOut(clues, 'unit', 'It has no unit. Map it to one.', first);
  }

  const standardName = candidates.find((name) => fitsAny(spelling, [name])) ?? first;
  const canonical = canonicalUnitOf(standardName);
  const [unit, ...others] = stated.map((one) => unitId(one, canonical));

  if (!unit) {
    const fault = readUnit(spelling, canonical);

    return leftOut(
      clues,
      'unit',
      `Its unit ${quote(spelling)} ${'reason' in fault ? fault.reason : 'is not known'}.`,
      standardName,
    );
  }
  if (others.some((other) => other !== unit)) {
    const both = stated.map((one) => quote(one)).join(' and ');

    return leftOut(clues, 'unit', `It has two units, ${both}. Map it to one.`, standardName);
  }
  return { standardName, unit };
}

/** A mapping's unit stands where the file has none that is known, or has that one among two. */
export function chooseUnit(named: Named, clues: Clues): Chosen {
  const { unit: given, overrule } = clues.mapping ?? {};
  const spellings = [...named.units, clues.unit ?? ''];
  if (!given) return unitAmong(spellings, named, clues);

  const wanted = unitAmong([given], named, clues);
  if ('role' in wanted) {
    // In a long table, one unit for the column of values cannot fit every parameter.
    const own = clues.unit ? unitAmong(spellings, named, clues) : wanted;

    return 'role' in own ? wanted : own;
  }

  const canonical = canonicalUnitOf(wanted.standardName);
  const stated = spellings.filter(
    (one) => !NO_UNIT.test(one) && /[^\d.e-]/.test(one) && isKnownUnit(one),
  );
  if (stated.length === 0 || stated.some((one) => unitId(one, canonical) === wanted.unit))
    return wanted;

  const says = stated.map((one) => quote(one)).join(' and ');
  const note = conflictNote(says, `the mapping's ${quote(given)}`, overrule);
  if (overrule) return { ...wanted, note };

  const own = unitAmong(stated, named, clues);
  // The C of 'Probe C' may be no unit at all.
  const isLetter = clues.mapping?.standard_name && /[ _][a-z]$/i.test(clues.name) && !clues.unit;

  return 'role' in own || isLetter
    ? leftOut(clues, 'unit', note, wanted.standardName)
    : { ...own, note };
}
