import { toIsoTime } from '@tern/shared/domain';
import { startLocalServer } from '../../../../infra/testing/local-server';
import type { Clock } from '../../testing';

type Attributes = Record<string, string>;

export interface StandInDataset {
  global: Attributes;
  /** `type` is the variable's data type, and float unless given. */
  variables: Record<string, Attributes>;
  /** `time` is epoch seconds. A row shows once the clock has passed it. */
  rows: Record<string, number | string | null>[];
  maxRows?: number;
}

export const COORDINATES = {
  time: { units: 'seconds since 1970-01-01T00:00:00Z' },
  latitude: { units: 'degrees_north' },
  longitude: { units: 'degrees_east' },
};

export function infoTable({ global, variables }: Omit<StandInDataset, 'rows'>) {
  const rowsOf = (name: string, attributes: Attributes) =>
    Object.entries(attributes).map(([key, value]) => ['attribute', name, key, 'String', value]);

  return {
    columnNames: ['Row Type', 'Variable Name', 'Attribute Name', 'Data Type', 'Value'],
    rows: [
      ...rowsOf('NC_GLOBAL', global),
      ...Object.entries(variables).flatMap(([name, { type = 'float', ...attributes }]) => [
        ['variable', name, '', type, ''],
        ...rowsOf(name, attributes),
      ]),
    ],
  };
}

const failure = (code: number, message: string): [number, string] => [
  code,
  `Error {\n    code=${code};\n    message=${JSON.stringify(message)};\n}\n`,
];

function select(dataset: StandInDataset, query: string, now: number): [number, string] {
  const [list, ...constraints] = query.split('&').map(decodeURIComponent);
  const columnNames = list.split(',');
  const unknown = columnNames.find((name) => !(name in dataset.variables));
  let rows = dataset.rows.filter(({ time }) => Number(time) <= now);

  for (const constraint of constraints) {
    const [, name, operator, value] = /^(\w+)([<>]?=)(.*)$/.exec(constraint) ?? [];

    if (operator === '>=')
      rows = rows.filter(({ time }) => Number(time) >= Date.parse(value) / 1000);
    if (operator === '<=')
      rows = rows.filter(({ time }) => Number(time) <= Date.parse(value) / 1000);
    if (operator === '=') rows = rows.filter((row) => row[name] === JSON.parse(value));
    if (constraint === 'orderByMax("time")') rows = rows.slice(-1);
  }

  if (unknown) return failure(400, `Bad Request: Query error: Unrecognized variable="${unknown}".`);
  if (rows.length === 0) return failure(404, 'Not Found: Your query produced no matching results.');
  if (rows.length > (dataset.maxRows ?? Infinity))
    return failure(413, 'Your query produced too much data.');

  const table = {
    columnNames,
    columnUnits: columnNames.map((name) =>
      name === 'time' ? 'UTC' : (dataset.variables[name].units ?? null),
    ),
    rows: rows.map((row) =>
      columnNames.map((name) => (name === 'time' ? toIsoTime(Number(row.time)) : row[name])),
    ),
  };

  return [200, JSON.stringify({ table })];
}

/** A small ERDDAP. `answers` are sent in place of its own, by the start of a path. */
export async function startErddap(clock: Clock) {
  const datasets = new Map<string, StandInDataset>();
  const answers = new Map<string, [status: number, body: string]>();
  const requests: string[] = [];

  function answer(url: string): [number, string] {
    const [, kind, id, query] =
      /^\/erddap\/(info|tabledap)\/(\w+)(?:\/index)?\.json\??(.*)$/.exec(url) ?? [];
    const dataset = datasets.get(id);

    if (/[<>" ]/.test(url)) return [400, 'Invalid character found in the request target'];
    if (!dataset) return failure(404, `Not Found: Currently unknown datasetID=${id}`);
    return kind === 'info'
      ? [200, JSON.stringify({ table: infoTable(dataset) })]
      : select(dataset, query, clock.seconds);
  }

  const server = await startLocalServer(({ url = '' }, response) => {
    const [status, body] =
      [...answers].find(([start]) => url.startsWith(start))?.[1] ?? answer(url);

    requests.push(url);
    response.writeHead(status).end(body);
  });

  return { ...server, datasets, answers, requests };
}
