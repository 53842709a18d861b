import { tzOffset } from '@date-fns/tz';
import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';

export interface Zone {
  name: string;
  /**
   * When its clocks showed a time: never in the hour that spring skips, and twice, in order, in
   * the hour that autumn repeats.
   */
  instants(localSeconds: number): number[];
}

const ABBREVIATIONS: Record<string, number> = {
  Z: 0,
  UT: 0,
  UTC: 0,
  GMT: 0,
  EST: -5,
  EDT: -4,
  CST: -6,
  CDT: -5,
  MST: -7,
  MDT: -6,
  PST: -8,
  PDT: -7,
  CET: 1,
  CEST: 2,
};

/** Seconds east of Greenwich, from 'Z', '-05:00', 'UTC-5' or 'EDT'. */
export function parseOffset(text: string): number | undefined {
  const hours = ABBREVIATIONS[text.toUpperCase()];
  if (hours !== undefined) return hours * HOUR_SECONDS;

  const [, sign, hour, minute = 0] =
    /^(?:UTC|GMT)? ?([-+−]) ?(0?\d|1[0-4])(?::?([0-5]\d))?(?: UTC)?$/i.exec(text) ?? [];

  if (!sign) return undefined;
  return (sign === '+' ? 1 : -1) * (Number(hour) * HOUR_SECONDS + Number(minute) * 60);
}

function ruledZone(name: string): Zone {
  const offsetAt = (time: number): number => Math.round(tzOffset(name, new Date(time * 1000)) * 60);
  // Asking for an offset is slow, and only two days a year have more than one.
  const byDay = new Map<number, number[]>();

  return {
    name,
    instants(local) {
      const day = Math.floor(local / DAY_SECONDS);
      let offsets = byDay.get(day);

      if (!offsets) {
        offsets = [...new Set([day - 1, day + 2].map((end) => offsetAt(end * DAY_SECONDS)))];
        if (byDay.size > 50_000) byDay.clear();
        byDay.set(day, offsets);
      }

      const times = offsets.map((offset) => local - offset);

      return times.length === 1 ? times : times.filter((time) => time + offsetAt(time) === local);
    },
  };
}

/** By an offset, an abbreviation or an IANA name. */
export function findZone(written: string): Zone | undefined {
  // A URL turns the plus of an offset into a space.
  const name = written.replace(/^ (?=\d)/, '+').trim();
  const offset = parseOffset(name);

  if (offset !== undefined) return { name, instants: (local) => [local - offset] };
  // Intl also takes short names such as BST, for zones that few would expect.
  if (!/^[a-z_]+(\/[\w+-]+)+$|^[ECMP]ST\d[ECMP]DT$/i.test(name)) return undefined;

  try {
    return ruledZone(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return undefined;
  }
}

export function isUniversal(name: string): boolean {
  return /^(z|utc?|gmt)$/i.test(name);
}

/** The same place with its clocks never put forward. */
export function onStandardTime(zone: Zone): Zone {
  const byYear = new Map<number, number>();

  return {
    name: `${zone.name}, on standard time all year`,
    instants(local) {
      const year = new Date(local * 1000).getUTCFullYear();
      const behind = (month: number): number => {
        const noon = Date.UTC(year, month, 15, 12) / 1000;

        return (zone.instants(noon)[0] ?? noon) - noon;
      };
      const lag = byYear.get(year) ?? Math.max(behind(0), behind(6));

      byYear.set(year, lag);
      return [local + lag];
    },
  };
}

const IN_HEADING =
  /(?<![a-z])(?:(?:UTC|GMT)(?: ?[-+−] ?\d[\d:]*)?|[ECMP][SD]T|CES?T|(?:America|Canada|US|Europe)\/\w+|(?:eastern|central)(?:[ _](?:standard|daylight))?|[EC]T)(?![a-z])/i;

/** The zone that a heading states, and the heading without it. */
export function zoneInHeading(heading: string): { zone?: string; rest: string; before?: string } {
  const text = heading.replace(/(?<=[a-z])(?=UTC|GMT)/, ' ');
  const found = IN_HEADING.exec(text)?.[0];
  if (!found) return { rest: text };

  const rest = text.replace(found, ' ').replace(/time zone/i, ' ');
  const before = text.slice(0, text.indexOf(found));
  const [, region, season] = /^([EC])(?:T|astern|entral)(?:[ _](.)\w+)?$/i.exec(found) ?? [];

  if (!region) return { zone: found, rest, before };
  if (season) return { zone: `${region}${season}T`.toUpperCase(), rest, before };
  return { zone: /e/i.test(region) ? 'America/New_York' : 'America/Chicago', rest, before };
}
