import { startTern } from '../support/servers.mjs';

const LARGE_FLEET_SIZE = 3000;

const COLUMNS = 75;
const AT_ONCE = 4;

/** Spread over the whole basin, land included, so that every view is full of markers. */
async function addPlatform(server, index) {
  const wobble = (seed) => 0.08 * Math.sin(index * seed);
  const { obs_dataset_id } = await server.call('v1/platforms', {
    org_platform_id: `FLEET-${index}`,
    platform_name: `Fleet Station ${index}`,
    platform_type: index % 5 === 0 ? 'tower' : 'moored_buoy',
    longitude: -92 + (index % COLUMNS) * 0.21 + wobble(7),
    latitude: 41.5 + Math.floor(index / COLUMNS) * 0.18 + wobble(11),
  });
  const timestamp = Math.floor(Date.now() / 1000) - 600;

  await server.call(`v1/obs-datasets/${obs_dataset_id}/obs`, {
    observations: [
      { timestamp, standard_name: 'sea_water_temperature', depth: 0, value: 280 + (index % 15) },
      { timestamp, standard_name: 'wind_speed', value: index % 12 },
    ],
  });
}

/** Does the work with a server that was given 3,000 reporting platforms through its API. */
export async function withLargeFleet(work) {
  const server = await startTern(['--empty']);
  let next = 0;

  try {
    await Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        while (next < LARGE_FLEET_SIZE) await addPlatform(server, next++);
      }),
    );
    await work(server);
  } finally {
    await server.stop();
  }
}
