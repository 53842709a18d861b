import { z } from 'zod';
import type { Failure } from '../../../infra/http-client';
import { readJson } from '../connect';
import { cleanName, distinctName } from '../station-names';

export interface Gauge {
  /** Seven digits. */
  id: string;
  /** The weather service's id, which is also NDBC's. The gauge's own, if it has none. */
  code: string;
  name: string;
  latitude: number;
  longitude: number;
}

export interface Levels {
  times: number[];
  /** Metres above the International Great Lakes Datum. */
  values: number[];
  problems: string[];
}

const stationList = z.object({
  stations: z.array(z.looseObject({ greatlakes: z.boolean().nullish() })),
});

const station = z.object({
  id: z.string().regex(/^\w{1,20}$/),
  name: z.string().min(1).max(200),
  state: z.string().nullish(),
  shefcode: z.string().nullish(),
  lat: z.number().min(-90).max(90),
  lng: z.number().min(-180).max(180),
});

export function readGauges(text: string): { gauges: Gauge[]; problems: string[] } {
  const entries = readJson(text, stationList).stations.filter((one) => one.greatlakes);
  const listed = entries.flatMap((entry) => station.safeParse(entry).data ?? []);
  const unreadable = entries.length - listed.length;
  const named = listed.map((one) => ({
    ...one,
    naming: { name: cleanName(one.name).name || one.id, state: one.state ?? undefined },
  }));
  const namings = named.map(({ naming }) => naming);

  if (listed.length === 0) throw new Error('the list has no station on the Great Lakes');

  return {
    gauges: named.map(({ id, shefcode, naming, lat, lng }) => ({
      id,
      code: shefcode && /^[A-Z0-9]{5}$/i.test(shefcode) ? shefcode.toUpperCase() : id,
      name: distinctName(naming, namings),
      latitude: lat,
      longitude: lng,
    })),
    problems: unreadable > 0 ? [`${unreadable} stations without an id, a name or a position`] : [],
  };
}

const failure = z.object({ error: z.object({ message: z.string() }) });
const levelsReply = z.union([failure, z.object({ data: z.array(z.unknown()) })]);

const level = z.object({
  t: z
    .string()
    .transform((text) => `${text.replace(' ', 'T')}:00Z`)
    .pipe(z.iso.datetime()),
  v: z
    .string()
    .trim()
    .regex(/^(-?\d{1,4}(\.\d+)?)?$/)
    .nullable(),
});

const NO_DATA = /no data was found/i;

export function readFailure(_status: number, text: string): Failure {
  return { isEmpty: NO_DATA.test(text), message: /"message"\s*:\s*"\s*([^"]+)/.exec(text)?.[1] };
}

/** An error may come with status 200. */
export function readLevels(text: string): Levels {
  const reply = readJson(text, levelsReply);
  const levels: Levels = { times: [], values: [], problems: [] };

  if ('error' in reply) {
    if (NO_DATA.test(reply.error.message)) return levels;
    throw new Error(reply.error.message);
  }

  reply.data.forEach((row, index) => {
    const { data } = level.safeParse(row);

    if (!data) levels.problems.push(`row ${index + 1} is not a time and a level`);
    if (!data?.v) return;
    levels.times.push(Date.parse(data.t) / 1000);
    levels.values.push(Number(data.v));
  });
  return levels;
}
