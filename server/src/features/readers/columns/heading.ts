import { zoneInHeading } from '../cells/zones';
import { metersIn } from './units';
import { roleNamed, squash } from './vocabulary';

/** A column's name, taken apart. */
export interface Heading {
  /** What is left outside brackets. It may still end in a unit. */
  words: string;
  brackets: string[];
  depthMeters?: number;
}

const LONGEST = 200;
const DEPTH =
  /(?:(?<![a-z])(?:at|depth)[ _]*|@ *)?(?<![\d.,]|[a-z]-(?=1 ))(\d+(?:[.,p]\d+)?)[ _]?(m|cm|ft|feet|met(?:er|re)s?)(?![a-z\d/-])(?:[ _](?:depth|deep))?/i;
/** GLEON's convention, in which the number is metres: wtr_1.5, doobs_10. */
const GLEON_DEPTH = /^(wtr|doobs|dosat)_(\d+(?:\.\d+)?)$/i;

/** As HOBO's loggers write it: (LGR S/N: 123, SEN S/N: 123). */
const SERIAL_NUMBER = /^((lgr|sen) )?(s\/n|sn|serial( no\.?| number)?)[:# ]+[\w-]+$/i;

/** Words that say how or with what a thing was measured, and do not change what it is. */
const FILLER =
  /(?<![a-z])(avg|average|mean|smp|wvc|corr|corrected|vector|extracted|measured|observed|surface)(?![a-z])/gi;
export const WATER_INSTRUMENT = /(?<![a-z])(ctd|exo|sonde|sample)(?![a-z])/i;

export function withoutFiller(words: string): string {
  return words
    .replace(FILLER, ' ')
    .replace(WATER_INSTRUMENT, ' ')
    .replace(/^[\s_]+|[\s_]+$/g, '');
}

export function parseHeading(name: string): Heading {
  let text = name
    .slice(0, LONGEST)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^['#]\s*/, '')
    .replace(/\s+/g, ' ');

  const [, gleonName, gleonDepth] = GLEON_DEPTH.exec(text) ?? [];
  if (gleonName) return { words: gleonName, brackets: [], depthMeters: Number(gleonDepth) };

  const [found, size, unit = ''] = DEPTH.exec(text) ?? [];
  const meters = Number(size?.replace(/[,p]/i, '.')) * (metersIn(unit) ?? NaN);
  const brackets: string[] = [];

  if (found) text = text.replace(found, ' ');

  const words = text.replace(/[([{]([^()[\]{}]*)[)\]}]/g, (_, inside: string) => {
    brackets.push(
      ...inside
        .split(/[,;]/)
        .map((part) => part.trim())
        .filter((part) => part !== '' && !SERIAL_NUMBER.test(part)),
    );
    return ' ';
  });

  return {
    words: words.replace(/^[\s_]+|[\s_,:-]+$/g, ''),
    brackets,
    depthMeters: found ? Number(meters.toFixed(4)) : undefined,
  };
}

/** Each way to read words as a name and then a unit, the longest name first. */
export function* nameAndUnit(words: string): Generator<[key: string, unit: string]> {
  for (let end = words.length; end > 0; end -= 1) {
    if (end === words.length || /[a-z\d]/i.test(words[end - 1] ?? '')) {
      yield [squash(words.slice(0, end)), words.slice(end).replace(/^[\s_,:/.-]+/, '')];
    }
  }
}

const ROLE_FILLER =
  /(?<![a-z])(local|lst|ldt|sampled?|sampling|collection|collected|observation|obs|measurement|reading|iso|decimal|degrees?|deg|north|east|west)(?![a-z])/gi;

/** What a column is for, if its name says, and the unit that the name ends in. */
export function roleOf(name: string): { role: ReturnType<typeof roleNamed>; unit?: string } {
  const { words, brackets, depthMeters } = parseHeading(name);
  const spaced = zoneInHeading(words).rest.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const bare = spaced.replace(ROLE_FILLER, ' ').replace(/ [dmy]+([-/.][dmy]+){2}.*| hh:mm.*/i, '');
  const role = roleNamed(squash(words)) ?? roleNamed(squash(bare));

  if (depthMeters !== undefined) return { role: undefined };
  if (role) return { role, unit: brackets[0] };

  for (const [key, suffix] of nameAndUnit(bare.replace(/^ctd/i, '').trim())) {
    const named = roleNamed(key);
    const unit = suffix.replace(/^in +/i, '');

    if ((named === 'depth' || named === 'height') && (unit === '' || metersIn(unit))) {
      return { role: named, unit: unit || brackets[0] };
    }
    if ((named === 'latitude' || named === 'longitude') && /^(dd|[NEW])$/i.test(unit)) {
      return { role: named, unit };
    }
  }
  return { role: undefined };
}
