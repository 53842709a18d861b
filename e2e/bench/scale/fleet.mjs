import { DAY, SENSORS, TEN_MINUTES, timesOf, valuesAt } from './sensors.mjs';

const PLATFORMS = 300;
const AT_ONCE = 3;
const HOUR = 3600;
const LONG_RECORD_DAYS = 370;
const LONG_RECORD_VALUES = ((LONG_RECORD_DAYS * DAY) / TEN_MINUTES) * SENSORS.length;

/** Fewer values than this are pushed, as a logger would. More are sent as a file. */
const FILE_VALUES = 20_000;

async function forEach(items, work) {
  const waiting = items.values();
  const lane = async () => {
    for (const item of waiting) await work(item);
  };

  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}

export function addPlatform(server, index) {
  return server.call('v1/platforms', {
    org_platform_id: `SCALE-${index}`,
    platform_name: `Scale Buoy ${index}`,
    platform_type: 'moored_buoy',
    longitude: -92 + (index % 25) * 0.63,
    latitude: 41.5 + Math.floor(index / 25) * 0.55,
  });
}

function push(server, platform, times) {
  const observations = times.flatMap((timestamp) =>
    valuesAt(platform, timestamp).map((value, index) => {
      const { standard_name, unit, depth } = SENSORS[index];

      return { timestamp, standard_name, unit, depth, value };
    }),
  );

  return server.call(`v1/obs-datasets/${platform.obs_dataset_id}/obs`, { observations });
}

export function toCsv(platform, times) {
  const headings = SENSORS.map(({ heading, depth, unit }) =>
    depth === undefined ? `${heading} (${unit})` : `${heading} ${depth} m (${unit})`,
  );
  const lines = times.map((time) => {
    const iso = new Date(time * 1000).toISOString().replace('.000', '');

    return `${iso},${valuesAt(platform, time).join(',')}\n`;
  });

  return Buffer.from(`time,${headings.join(',')}\n${lines.join('')}`);
}

export async function importFile({ url, token }, { obs_dataset_id }, file) {
  const response = await fetch(`${url}/api/v1/obs-datasets/${obs_dataset_id}/imports`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: file,
  });

  if (!response.ok) throw new Error(`An import failed: ${await response.text()}`);
  return response.json();
}

export function requireAccepted({ accepted }, times) {
  const sent = times.length * SENSORS.length;

  if (accepted !== sent) throw new Error(`${accepted} of ${sent} values were accepted`);
}

/** Sends each platform the readings of one of its spans. Resolves to how many values that was. */
export async function loadHistory(server, platforms, spanOf) {
  let values = 0;

  await forEach(platforms, async (platform) => {
    const times = timesOf(spanOf(platform));
    const result = await (times.length * SENSORS.length < FILE_VALUES
      ? push(server, platform, times)
      : importFile(server, platform, toCsv(platform, times)));

    requireAccepted(result, times);
    values += result.accepted;
  });
  return values;
}

/**
 * Adds the platforms, with no readings, and gives each the `span` that makes at least `values` in
 * all. About a third of those are in records of over a year, every ten minutes. The rest are hourly.
 */
export async function addPlatforms(server, values) {
  const longRecords = Math.ceil(values / 3.2 / LONG_RECORD_VALUES);
  const hourlyValues = values - longRecords * LONG_RECORD_VALUES;
  const hours = Math.max(20, Math.ceil(hourlyValues / (PLATFORMS - longRecords) / SENSORS.length));
  const end = Math.floor(Date.now() / 1000 / HOUR) * HOUR;
  const platforms = [];

  for (let index = 0; index < PLATFORMS; index += 1) {
    const [step, seconds] =
      index < longRecords ? [TEN_MINUTES, LONG_RECORD_DAYS * DAY] : [HOUR, hours * HOUR];
    const span = { start: end - seconds + step, end, step };

    platforms.push({ ...(await addPlatform(server, index)), span });
  }
  return platforms;
}

/** What the benchmarks of a running site are given. */
export function fleetOf(server, name, platforms) {
  return {
    name,
    platforms,
    push: (platform, time = Date.now() / 1000) => push(server, platform, [Math.floor(time)]),
  };
}

/** A fleet with one reading of each parameter. */
export async function createFleet(server, name) {
  const fleet = fleetOf(server, name, await addPlatforms(server, 0));

  await forEach(fleet.platforms, (platform) => fleet.push(platform));
  return fleet;
}
