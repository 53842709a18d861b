import type { ImportResult } from '@tern/shared/contract';
import type { Caller, TestApp } from '../../../testing';
import { addBuoy } from '../../ingest/testing/buoy';
import type { NewPlatform } from '../../platforms';

type Query = Record<string, string>;
type Read = Awaited<ReturnType<typeof addBuoy>>['read'];

export const csv = (...lines: string[]) => `${lines.join('\n')}\n`;

/** A reading as v1/obs gives it, with its parameter's depth. */
export async function readingsOf(get: Read, obsDatasetId: number, name: string, days = '') {
  const [{ platform_id }] = await get(`v1/obs-datasets?obsDatasetId=${obsDatasetId}`);
  const range = days ? `startDate=${days}&endDate=${days}` : 'startDate=1900-01-01';
  const found = [];

  for (const parameter of await get(`v1/parameters?platformId=${platform_id}`)) {
    if (parameter.standard_name !== name) continue;

    const [{ parameters }] = await get(
      `v1/obs?obsDatasetId=${obsDatasetId}&parameterId=${parameter.parameter_id}&${range}`,
    );
    for (const reading of parameters[0]?.observations.toReversed() ?? []) {
      found.push({ depth: parameter.depth, ...reading });
    }
  }
  return found;
}

/** A platform, with the calls that its owner would make to import files. */
export async function addImportingBuoy(t: TestApp, changes: Partial<NewPlatform> = {}) {
  const buoy = await addBuoy(t, changes);
  const path = `/api/v1/obs-datasets/${buoy.id}`;

  const upload = (payload: string | Buffer, query: Query = {}, { headers }: Caller = t.operator) =>
    t.app.inject({
      method: 'POST',
      url: `${path}/imports`,
      query: { filename: 'data.csv', ...query },
      // What curl --data-binary sends.
      headers: { 'content-type': 'application/x-www-form-urlencoded', ...headers },
      payload,
    });

  async function imported(...args: Parameters<typeof upload>): Promise<ImportResult> {
    const reply = await upload(...args);

    expect(reply.statusCode === 200 || reply.body).toBe(true);
    return reply.json();
  }

  const call = (method: 'GET' | 'PUT' | 'DELETE', rest: string, payload?: object) =>
    t.app.inject({ method, url: `${path}/${rest}`, payload, headers: t.operator.headers });

  return {
    ...buoy,
    upload,
    imported,
    call,
    imports: async () => (await call('GET', 'imports')).json(),
    undo: async ({ import_id }: ImportResult) =>
      (await call('DELETE', `imports/${import_id}`)).json(),
    async addKey(): Promise<Caller> {
      const { key } = (await t.post(`${path}/ingest-keys`, {})).json();

      return { ...t.visitor, headers: { authorization: `Bearer ${key}` } };
    },
  };
}

/** Wind each minute from the start of 2020, long enough to take several steps. */
export function longWindFile(rows: number): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const time = new Date(Date.UTC(2020, 0, 1) + row * 60_000).toISOString();

    return `${time},${5 + (row % 7) / 10}`;
  });

  return csv('time,Wind Speed (m/s)', lines.join('\n'));
}
