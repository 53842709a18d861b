import type { ColumnReport } from '@tern/shared/contract';
import { findParameterKind, readUnit } from '../../parameters';
import { quote } from '../quote';
import { chooseDepth, type DepthClues } from './depth';
import {
  nameAndUnit,
  parseHeading,
  WATER_INSTRUMENT,
  withoutFiller,
  type Heading,
} from './heading';
import { conflictNote, joinNotes } from './mapping';
import { canonicalUnitOf, isKnownUnit, soleUnit, unitId } from './units';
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
  /** From the header or the mapping. It outranks a column of depths. */
  depthMeters?: number;
  /** The mapping's, for rows that leave the column of depths empty. */
  spareDepthMeters?: number;
  missing: number[];
  report: ColumnReport;
}

/** What the rest of the table measures. */
export interface Setting {
  hasWater: boolean;
  hasWeather: boolean;
  hasAirTemperature: boolean;
  hasWaterTemperature: boolean;
}

export interface Clues extends DepthClues {
  name: string;
  /** From a row or column of units. */
  unit?: string;
  /** The format's own numbers for no reading. */
  missing?: number[];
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
  // Beside a column that is named as the water's, a bare one may well be the instrument's own.
  const isSecond = setting?.hasWaterTemperature && heading.depthMeters === undefined;
  const isWet = isBesideAir || (setting?.hasWater && !setting.hasWeather && !isSecond);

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

/** A logger's highest wind speed in each interval, as in WS_ms_Max. */
function findGust(clues: Clues, heading: Heading): Named | undefined {
  const words = heading.words.replace(/_max$/i, '');
  const named = words === heading.words ? undefined : findNamed(clues, { ...heading, words });

  return named?.candidates[0] === 'wind_speed'
    ? { ...named, candidates: ['wind_speed_of_gust'] }
    : undefined;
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
function chooseUnit(named: Named, clues: Clues): Chosen {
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
