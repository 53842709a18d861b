import type { ColumnReport } from '@tern/shared/contract';
import { leftOut, type Clues } from './clues';
import { nameAndUnit, WATER_INSTRUMENT, withoutFiller, type Heading } from './heading';
import { canonicalUnitOf, unitId } from './units';
import {
  findStandardName,
  LIGHT_IN_AIR,
  parametersNamed,
  squash,
  TWO_MEDIA,
  WATER_TEMPERATURE,
} from './vocabulary';

/** The parameters that a column's name may mean. */
export interface Named {
  candidates: string[];
  key: string;
  /** Every unit that the name gives. */
  units: string[];
  note?: string;
}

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

export function fitsAny(unit: string, candidates: string[]): boolean {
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
export function findGust(clues: Clues, heading: Heading): Named | undefined {
  const words = heading.words.replace(/_max$/i, '');
  const named = words === heading.words ? undefined : findNamed(clues, { ...heading, words });

  return named?.candidates[0] === 'wind_speed'
    ? { ...named, candidates: ['wind_speed_of_gust'] }
    : undefined;
}

/** A bracket holds the unit or more of the name, so 'Wind speed (max) (kt)' is not the wind speed. */
export function findNamed(clues: Clues, heading: Heading): Named | undefined {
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

export function mapped(standardName: string, { words, brackets }: Heading): Named {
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

export function unnamed(clues: Clues, { words }: Heading): ColumnReport {
  const keys = [...nameAndUnit(withoutFiller(words))].filter(([, unit]) => unit.length <= 4);
  const [, inWater, inAir] =
    TWO_MEDIA.find(([names]) => keys.some(([key]) => names.includes(key))) ?? [];
  const reason = inWater
    ? `It could be ${inWater} or ${inAir}. Map it to one.`
    : 'Its name is not known. Map it to a standard name to read it.';

  return leftOut(clues, 'standard_name', reason);
}
