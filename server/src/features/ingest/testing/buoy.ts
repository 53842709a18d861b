import type { IngestResult, ObservationSeries, Parameter } from '@tern/shared/contract';
import type { Caller, TestApp } from '../../../testing';
import type { NewPlatform } from '../../platforms';

export const HOUR = 3600;
export const DAY = 86_400;

/** Today's midnight is always in an open day, and `PAST` in a sealed one. */
export const TODAY = Math.floor(Date.now() / 1000 / DAY) * DAY;
export const PAST = Date.UTC(2024, 6, 1) / 1000;

export const wind = (timestamp: number | string, value: unknown = 5, rest = {}) => ({
  timestamp,
  standard_name: 'wind_speed',
  value,
  ...rest,
});

export const water = (timestamp: number | string, value: unknown, rest = {}) =>
  wind(timestamp, value, { standard_name: 'sea_water_temperature', unit: 'degC', ...rest });

/** A platform, with the calls that a logger and a reader would make for it. */
export async function addBuoy(t: TestApp, changes: Partial<NewPlatform> = {}) {
  const platform = await t.addPlatform(changes);
  const id = platform.obs_dataset_id;

  const send = (observations: unknown, caller?: Caller) =>
    t.post(`/api/v1/obs-datasets/${id}/obs`, { observations }, caller);

  async function read(path: string, caller?: Caller) {
    const reply = await t.get(`/api/${path}`, caller);

    expect(reply.statusCode).toBe(200);
    return reply.json();
  }

  async function push(observations: unknown[]): Promise<IngestResult> {
    const reply = await send(observations);

    expect(reply.statusCode).toBe(200);
    return reply.json();
  }

  const series = async (query = 'startDate=1900-01-01'): Promise<ObservationSeries> =>
    (await read(`v2/obs?obsDatasetId=${id}&includeQartod=true&${query}`))[0];

  return {
    ...platform,
    id,
    send,
    push,
    read,
    series,
    values: async (query?: string) => Object.values((await series(query)).parameter_obs.values),
    parameters: (): Promise<Parameter[]> =>
      read(`v1/parameters?platformId=${platform.platform_id}`),
    latest: async () => (await read(`v2/obs-latest?obsDatasetId=${id}`))[0]?.parameters ?? [],
  };
}
