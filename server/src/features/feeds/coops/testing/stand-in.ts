import { DAY_SECONDS, toIsoTime } from '@tern/shared/domain';
import { startLocalServer } from '../../../../infra/testing/local-server';
import type { Clock } from '../../testing';

export interface StandInGauge {
  id: string;
  shefcode: string;
  /** By time. A level shows once the clock has passed it. */
  levels: Map<number, string>;
  /** Sent in place of the levels. */
  answer?: [status: number, body: string];
}

const failure = (message: string) => JSON.stringify({ error: { message } });

export const NO_DATA = failure(
  'No data was found. This product may not be offered at this station.',
);

/** A small CO-OPS, as strict about its query as the real one. */
export async function startCoops(clock: Clock) {
  const gauges: StandInGauge[] = [];
  const requests: URLSearchParams[] = [];

  function answer(query: URLSearchParams): [number, string] {
    const gauge = gauges.find(({ id }) => id === query.get('station'))!;
    const [from, to] = ['begin_date', 'end_date'].map(
      (name) =>
        Date.parse(query.get(name)!.replace(/^(\d{4})(\d\d)(\d\d) (\d\d:\d\d)$/, '$1-$2-$3T$4Z')) /
        1000,
    );
    const wanted = ['product', 'datum', 'time_zone', 'units', 'format'].map((name) =>
      query.get(name),
    );
    const data = [...gauge.levels]
      .filter(([time]) => time >= from && time <= Math.min(to, clock.seconds))
      .map(([time, v]) => ({
        t: toIsoTime(time).slice(0, 16).replace('T', ' '),
        v,
        f: '0,0,0,0',
        q: 'p',
      }));

    if (wanted.join() !== 'water_level,IGLD,gmt,metric,json') return [400, failure('Wrong query')];
    if (!(to - from <= 31 * DAY_SECONDS)) return [400, failure('Range Limit Exceeded')];
    return gauge.answer ?? [200, data.length > 0 ? JSON.stringify({ data }) : NO_DATA];
  }

  const server = await startLocalServer(({ url = '' }, response) => {
    const [path, query] = url.split('?');

    if (path === '/mdapi/prod/webapi/stations.json') {
      const place = { state: 'MI', lat: 43, lng: -86.5, greatlakes: true };
      const stations = gauges.map(({ id, shefcode }) => ({
        id,
        shefcode,
        name: `Gauge ${id}`,
        ...place,
      }));

      response.end(
        JSON.stringify({
          stations: [...stations, { ...place, id: '1', name: 'Sea', greatlakes: false }],
        }),
      );
    } else {
      const [status, body] = answer(new URLSearchParams(query));

      requests.push(new URLSearchParams(query));
      response.writeHead(status).end(body);
    }
  });

  return { ...server, gauges, requests };
}
