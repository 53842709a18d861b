import { get } from 'node:http';
import { percentile } from '../measure.mjs';

/** The body as it was sent, which is not decoded: that is the reader's machine's work. */
export function download(url, headers) {
  return new Promise((resolve, reject) => {
    get(url, { headers }, (response) => {
      const chunks = [];

      if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}`));
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => resolve(Buffer.concat(chunks)));
      response.on('error', reject);
    }).on('error', reject);
  });
}

/**
 * The median milliseconds of each rival, which is called with the round's number. They take turns,
 * so that a slow spell of the machine slows all alike. The first fifth of the rounds only warms up.
 */
export async function race(rivals, rounds) {
  const times = rivals.map(() => []);

  for (let round = 0; round < rounds; round += 1) {
    const turns = [...rivals.entries()];

    for (const [index, rival] of round % 2 ? turns.reverse() : turns) {
      const startedMs = performance.now();

      await rival(round);
      times[index].push(performance.now() - startedMs);
    }
  }
  return times.map((own) => percentile(own.slice(Math.ceil(rounds / 5)), 0.5));
}

/** The query for the last days of one parameter, or else of all. */
export function seriesQuery(platform, days, parameterId) {
  const { end } = platform.span;
  const iso = (time) => new Date(time * 1000).toISOString();

  return new URLSearchParams({
    obsDatasetId: platform.obs_dataset_id,
    ...(parameterId && { parameterIds: parameterId }),
    startDate: iso(end - days * 86_400),
    endDate: iso(end),
  });
}
