import type { DateOrder } from '@tern/shared/contract';
import { statedOrder } from '../cells/dates';
import { isUniversal, zoneInHeading } from '../cells/zones';
import type { Row } from '../sources/table';

/** What the header says of how times are written. */
export interface StatedTimes {
  zone?: string;
  /** A title that names a zone, but not plainly as that of the times. */
  mention?: { line: number; zone: string };
  isLocal: boolean;
  /** Local standard time, with no summer time. */
  isStandard: boolean;
  order?: DateOrder;
}

const LONGEST = 300;
const OF_TIMES = /(?<![a-z])(time|date|zone|tz|clock)/i;
const LEADS_TO_ZONE =
  /(?<![a-z])(times?|timestamps?|dates?|timezone|tz|clock)([^a-z\d]+(zone|are|is|in|all|given|shown|recorded|reported|logged|local|standard|time|as|set|to|on|offset|us))*[^a-z\d]*$/i;
/** Alone, these may name a basin or a station. */
const PLACE = /^\W*(eastern|central|[ec]t)\W*$/i;
const STANDARD = /(?<![a-z])(lst|standard[ _]time|local[ _]standard)(?![a-z])/i;
const SUMMER = /(?<![a-z])(ldt|daylight|summer)(?![a-z])/i;
const NO_SUMMER = /(?<![a-z])(no|not|without|never)[^.;]*(daylight|summer|dst)/i;

const isStandard = (text: string): boolean =>
  STANDARD.test(text) && (!SUMMER.test(text) || NO_SUMMER.test(text));

/** The headings of the time columns outrank the titles above them. */
export function findStatedTimes(headings: string[], titles: Row[]): StatedTimes {
  const lines = titles.map(({ line, cells }) => ({
    line,
    text: cells.join(' ').slice(0, LONGEST),
  }));
  const zoned = lines.flatMap(({ line, text }) => {
    const { zone, rest, before = '' } = zoneInHeading(text);
    const isAlone = /^\W*((all|times?)\W*)*$/i.test(rest) && !PLACE.test(text);

    return zone && (isAlone || OF_TIMES.test(text))
      ? [{ line, zone, isPlain: isAlone || LEADS_TO_ZONE.test(before) }]
      : [];
  });
  const isLocal = headings.some((text) => /(?<![a-z])(local|l[sd]t)(?![a-z])/i.test(text));
  const plain = new Set(
    zoned
      .filter(({ isPlain, zone }) => isPlain && !(isLocal && isUniversal(zone)))
      .map(({ zone }) => zone),
  );
  const inHeading = headings.map((text) => zoneInHeading(text).zone).findLast(Boolean);
  const ofTimes = lines.map(({ text }) => text).filter((text) => OF_TIMES.test(text));
  const texts = [...headings, ...ofTimes];

  return {
    zone: inHeading ?? (plain.size === 1 ? [...plain][0] : undefined),
    mention: zoned[0],
    isLocal,
    isStandard: (inHeading ? headings : texts).some(isStandard),
    order: texts.map(statedOrder).find(Boolean),
  };
}
