import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { DAY_SECONDS } from '@tern/shared/domain';
import { startLocalServer } from '../../../../infra/testing/local-server';
import type { Clock } from '../../testing';

export interface StandInStation {
  id: string;
  name: string;
  at: [north: number, west: number];
  /** By time: the cells under WSPD, WVHT and WTMP. A row shows once the clock has passed it. */
  rows: Map<number, string>;
  isListed?: boolean;
}

export const FAULTS = {
  'status 503': (response) => response.writeHead(503).end(),
  'an HTML page': (response, _, etag) =>
    response.writeHead(200, { etag }).end('<html>Closed</html>'),
  'reply was cut short': (response, body, etag) =>
    response
      .writeHead(200, { etag, 'content-length': body.length })
      .write(body.slice(0, -4), () => response.destroy()),
  // Nothing in the reply's framing shows that the last number has lost a digit.
  'file is cut short': (response, body, etag) =>
    response.writeHead(200, { etag }).end(body.slice(0, -2)),
} satisfies Record<string, (response: ServerResponse, body: string, etag: string) => unknown>;

export function stamp(time: number): string {
  return new Date(time * 1000).toISOString().slice(0, 16).replace(/\D/g, ' ');
}

const text = (...lines: string[]) => lines.map((line) => `${line}\n`).join('');

/** A small NDBC, whose files follow the clock. `files` adds to them, or with null removes one. */
export async function startNdbc(clock: Clock) {
  const stations: StandInStation[] = [];
  const files = new Map<string, string | Buffer | null>();
  const faults = new Map<string, keyof typeof FAULTS>();
  const requests: { path: string; status: number; userAgent?: string }[] = [];

  const rowsOf = ({ rows }: StandInStation, days: number) =>
    [...rows]
      .filter(([time]) => time <= clock.seconds && time > clock.seconds - days * DAY_SECONDS)
      .sort(([a], [b]) => b - a)
      .map(([time, cells]) => `${stamp(time)} ${cells}`);

  function content(path: string): string | undefined {
    const listed = stations.filter(({ isListed = true }) => isListed);

    if (path === '/activestations.xml') {
      const tags = listed.map(
        ({ id, name, at }) =>
          `<station id="${id.toLowerCase()}" lat="${at[0]}" lon="-${at[1]}" name="${name}" owner="NOS" type="fixed" met="n"/>`,
      );
      return text('<stations>', ...tags, '</stations>');
    }
    if (path === '/data/stations/station_table.txt') {
      const lines = listed.map(
        ({ id, name, at }) => `${id.toLowerCase()}|O|Station|${name}|${at[0]} N ${at[1]} W`,
      );
      return text('# STATION_ID | OWNER | TTYPE | NAME | LOCATION', '#', ...lines);
    }
    if (path === '/data/latest_obs/latest_obs.txt') {
      const lines = stations.flatMap((one) =>
        rowsOf(one, 1)
          .slice(0, 1)
          .map((row) => `${one.id} ${one.at[0]} -${one.at[1]} ${row}`),
      );
      return text('#STN LAT LON YYYY MM DD hh mm WSPD WVHT WTMP', ...lines);
    }

    const [, id, fiveDays] = /^\/data\/\w+\/(\w+?)(_5day)?\.txt$/.exec(path) ?? [];
    const station = stations.find((one) => one.id === id && one.rows.size > 0);
    return station && text('#YY MM DD hh mm WSPD WVHT WTMP', ...rowsOf(station, fiveDays ? 5 : 45));
  }

  const server = await startLocalServer(({ url: path = '', headers }, response) => {
    const body = files.has(path) ? files.get(path) : content(path);
    const etag = `"${createHash('sha1')
      .update(body ?? '')
      .digest('hex')}"`;
    const fault = faults.get(path);

    if (!body) response.writeHead(404).end('<html>Not found</html>');
    else if (fault) FAULTS[fault](response, String(body), etag);
    else response.writeHead(headers['if-none-match'] === etag ? 304 : 200, { etag }).end(body);

    requests.push({ path, status: response.statusCode, userAgent: headers['user-agent'] });
  });

  return { ...server, stations, files, faults, requests };
}
