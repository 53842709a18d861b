import type { ColumnMapping, ColumnReport } from '@tern/shared/contract';
import { findParameterKind, readUnit } from '../../parameters';
import { quote } from '../quote';
import {
  nameAndUnit,
  parseHeading,
  WATER_INSTRUMENT,
  withoutFiller,
  type Heading,
} from './heading';
import { canonicalUnitOf, soleUnit, unitId } from './units';
import {
  findNdbcCode,
  findStandardName,
  LIGHT_IN_AIR,
  parametersNamed,
  SEA_LEVEL_PRESSURE,
  squash,
  TWO_MEDIA,
  WATER_TEMPERATURE,
} from './vocabulary';

/** How the values of a column, or of one parameter in a long table, are to be taken. */
export interface Measure {
  standardName: string;
  unit: string;
  isSubmerged: boolean;
  /** From the name or the mapping. It outranks a column of depths. */
  depthMeters?: number;
  missing: number[];
  report: ColumnReport;
}

/** What the rest of the table measures. */
export interface Setting {
  hasWater: boolean;
  hasWeather: boolean;
  hasAirTemperature: boolean;
}

export interface Clues {
  name: string;
  /** From a row or column of units. */
  unit?: string;
  mapping?: ColumnMapping;
  setting?: Setting;
  /** Among the first values. */
  largest?: number;
}

interface Named {
  candidates: string[];
  key: string;
  /** Every unit that the name gives. */
  units: string[];
  note?: string;
}

const NO_UNIT = /^(|-+|n\/?a|none|unitless|dimensionless)$/i;

function byMedium(key: string, { name, setting }: Clues, heading: Heading): Partial<Named> {
  const [, inWater, inAir] = TWO_MEDIA.find(([names]) => names.includes(key)) ?? [];
  const note = (medium: string): string =>
    `Taken to be in the ${medium}, like the table's other readings.`;

  if (!inWater || !inAir) return {};
  if (WATER_INSTRUMENT.test(name)) return { candidates: [inWater] };
  if (inAir === LIGHT_IN_AIR && setting?.hasWeather && !setting.hasWater) {
    return { candidates: [inAir], note: note('air') };
  }

  const isBesideAir = heading.depthMeters !== undefined && setting?.hasAirTemperature;
  const isWet = isBesideAir || (setting?.hasWater && !setting.hasWeather);

  return inWater === WATER_TEMPERATURE && isWet
    ? { candidates: [inWater], note: note('water') }
    : {};
}

function fitsAny(unit: string, candidates: string[]): boolean {
  return candidates.some((name) => unitId(unit, canonicalUnitOf(name)));
}

function findByWords(words: string, clues: Clues, heading: Heading): Named | undefined {
  const exact = findStandardName(words);
  if (exact) return { candidates: [exact], key: words, units: [] };

  for (const text of new Set([words, withoutFiller(words)])) {
    for (const [key, unit] of nameAndUnit(text)) {
      const { candidates = parametersNamed(key), note } = byMedium(key, clues, heading);

      // A number after a name counts sensors, and is not CF's unit 1.
      const isUnit = /\D/.test(unit) && fitsAny(unit, candidates);

      if (candidates.length > 0 && (unit === '' || isUnit)) {
        return { candidates, key, note, units: unit ? [unit] : [] };
      }
    }
  }
  return undefined;
}

/** A bracket holds the unit or more of the name, so 'Wind speed (max) (kt)' is not the wind speed. */
function findNamed(clues: Clues, heading: Heading): Named | undefined {
  const { words, brackets } = heading;

  for (const unit of brackets.toReversed()) {
    const rest = brackets.filter((other) => other !== unit);
    const named = findByWords([words, ...rest].join(' '), clues, heading);

    if (named && fitsAny(unit, named.candidates))
      return { ...named, units: [unit, ...named.units] };
  }

  const whole = findByWords([words, ...brackets].join(' '), clues, heading);
  const bare = brackets.length === 1 ? findByWords(words, clues, heading) : undefined;

  return whole ?? (bare && { ...bare, units: [...brackets, ...bare.units] });
}

function mapped(standardName: string, { words, brackets }: Heading): Named {
  const suffix =
    words
      .split(/[\s_,]+/)
      .slice(1)
      .at(-1) ?? '';
  const fitting = [...brackets, suffix].filter((unit) => fitsAny(unit, [standardName]));

  return {
    candidates: [standardName],
    key: squash(words),
    units: fitting.length > 0 ? fitting : brackets.slice(-1),
  };
}

function leftOut(
  { name }: Clues,
  needs: ColumnReport['needs'],
  reason: string,
  standardName?: string,
): ColumnReport {
  return { name, role: 'ignore', standard_name: standardName, needs, reason };
}

function unnamed(clues: Clues, { words }: Heading): ColumnReport {
  const keys = [...nameAndUnit(withoutFiller(words))].filter(([, unit]) => unit.length <= 4);
  const [, inWater, inAir] =
    TWO_MEDIA.find(([names]) => keys.some(([key]) => names.includes(key))) ?? [];
  const reason = inWater
    ? `It could be ${inWater} or ${inAir}. Map it to one.`
    : 'Its name is not known. Map it to a standard name to read it.';

  return leftOut(clues, 'standard_name', reason);
}

function chooseUnit(
  named: Named,
  clues: Clues,
): { standardName: string; unit: string; note?: string } | ColumnReport {
  const { candidates, key } = named;
  const [first = ''] = candidates;
  const given = clues.mapping?.unit;
  const stated = (given ? [given] : [...named.units, clues.unit ?? '']).filter(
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
    : findNamed(clues, heading);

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
  const depthMeters = isSubmerged ? (mapping.depth ?? heading.depthMeters) : undefined;
  const ndbcMissing = findNdbcCode(named.key)?.missing;
  const notes = [named.note, chosen.note, doubtAbout(standardName, named, clues)];

  return {
    standardName,
    unit,
    isSubmerged,
    depthMeters,
    missing: [...(mapping.missing ?? []), ...(ndbcMissing ? [ndbcMissing] : [])],
    report: {
      name,
      role: 'value',
      standard_name: standardName,
      unit,
      depth: depthMeters,
      values: 0,
      note: notes.filter(Boolean).join(' ') || undefined,
    },
  };
}

export function isMeasure(found: Measure | ColumnReport): found is Measure {
  return 'report' in found;
}
