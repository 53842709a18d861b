import { decodeHTML } from 'entities';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import { quote, readLines } from '../../../readers';

/** Ids go into URLs and platform ids, so anything stranger is not taken for one. */
const stationId = z
  .string()
  .trim()
  .regex(/^[a-z0-9]{3,10}$/i)
  .transform((id) => id.toUpperCase());

const degrees = (limit: number): z.ZodType<number> =>
  z.string().trim().min(1).transform(Number).pipe(z.number().min(-limit).max(limit));

const words = z
  .string()
  .default('')
  .transform((html) =>
    decodeHTML(html.replace(/<[^<>]*>/g, ' '))
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  );

const listedStation = z.object({
  id: stationId,
  lat: degrees(90),
  lon: degrees(180),
  name: words,
  /** A code in the station table, and a name in the list of active stations. */
  owner: words,
  type: words,
});
export type ListedStation = z.infer<typeof listedStation>;

/** Entries with no usable id or position, such as ships, are left out. */
function usable(entries: unknown[]): ListedStation[] {
  const stations = entries.flatMap((entry) => listedStation.safeParse(entry).data ?? []);

  if (stations.length === 0) throw new Error('the list holds no station');
  return stations;
}

const TABLE_COLUMNS = ['STATION_ID', 'OWNER', 'TTYPE', 'NAME', 'LOCATION'];

/** Reads station_table.txt. */
export function readStationTable(text: string): ListedStation[] {
  const [header, ...lines] = readLines(text);
  if (!header) throw new Error('the file is empty');

  const names = header.text.split('|').map((name) => name.replace('#', '').trim().toUpperCase());
  const lacking = TABLE_COLUMNS.find((name) => !names.includes(name));
  if (lacking) throw new Error(`the header has no ${lacking} column: ${quote(header.text)}`);

  return usable(
    lines.map((line) => {
      const cells = line.text.split('|');
      const [id, owner, type, name, location] = TABLE_COLUMNS.map(
        (key) => cells[names.indexOf(key)],
      );
      const [, lat, northSouth, lon, eastWest] =
        /^[\s"]*([\d.]+)\s+([NS])\s+([\d.]+)\s+([EW])/.exec(location ?? '') ?? [];

      return {
        id,
        owner,
        type,
        name,
        lat: northSouth === 'S' ? `-${lat}` : lat,
        lon: eastWest === 'W' ? `-${lon}` : lon,
      };
    }),
  );
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  // Entities are decoded with the rest of the text, and a document never gets to define its own.
  processEntities: false,
  isArray: (name) => name === 'station',
});

const activeStations = z.object({ stations: z.object({ station: z.array(z.unknown()) }) });

/** Reads activestations.xml. */
export function readActiveStations(text: string): ListedStation[] {
  const check = XMLValidator.validate(text.trim());
  if (check !== true) throw new Error(`line ${check.err.line} is not XML: ${quote(check.err.msg)}`);

  return usable(activeStations.safeParse(parser.parse(text)).data?.stations.station ?? []);
}
