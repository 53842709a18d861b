import { randomBytes } from 'node:crypto';

export const minutesAgo = (minutes: number) => Math.floor(Date.now() / 1000) - minutes * 60;

/** Adds a buoy in Lake Michigan through the API. Its id is unique unless one is given. */
export async function addPlatform(server, fields = {}, observations = []) {
  const platform = {
    org_platform_id: `T${randomBytes(3).toString('hex').toUpperCase()}`,
    platform_name: 'Test Buoy',
    platform_type: 'moored_buoy',
    latitude: 43,
    longitude: -87,
    ...fields,
  };
  const ids = await server.call('v1/platforms', platform);

  async function push(readings) {
    const result = await server.call(`v1/obs-datasets/${ids.obs_dataset_id}/obs`, {
      observations: readings,
    });

    if (result.rejected.length > 0) throw new Error(`Rejected: ${JSON.stringify(result.rejected)}`);
    return result;
  }

  async function chartPath(standardName: string, depth?: number) {
    const parameters = await server.call(`v1/parameters?platformId=${ids.platform_id}`);
    const { parameter_id } = parameters.find(
      (parameter) =>
        parameter.standard_name === standardName &&
        (depth === undefined || parameter.depth === depth),
    );

    return `/data-console/${ids.obs_dataset_id}/parameter/${parameter_id}`;
  }

  if (observations.length > 0) await push(observations);
  return { ...platform, ...ids, push, chartPath };
}

/** A word that no other test's platform has in its id or name. */
export const uniqueWord = () => `q${randomBytes(4).toString('hex')}`;
