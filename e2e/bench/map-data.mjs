import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { startTern } from '../support/servers.mjs';
import { report } from './measure.mjs';
import { createFleet } from './scale/fleet.mjs';

/** As sent, with brotli. */
function kilobytesOf(server, path) {
  return new Promise((resolve, reject) => {
    get(server.url + path, { headers: { 'accept-encoding': 'br' } }, (response) =>
      buffer(response).then(({ length }) => resolve(length / 1000), reject),
    ).on('error', reject);
  });
}

export async function benchMapHtml(server, name) {
  report(`${name}: the map's HTML, brotli`, await kilobytesOf(server, '/map'), 'kB');
}

/**
 * The data that comes before the app's markers: what the platforms add to the HTML, and the two
 * replies that the app fetches. The outline of the lakes is in the HTML with no platform too.
 */
export async function benchMapData() {
  const server = await startTern(['--empty']);

  try {
    const empty = await kilobytesOf(server, '/map');

    await createFleet(server, 'Embedded');
    const page = await kilobytesOf(server, '/map');
    const markers = await kilobytesOf(server, '/api/v1/platform-markers');
    const catalog = await kilobytesOf(server, '/api/v1/parameter-configurations');

    report("No platforms: the map's HTML, brotli", empty, 'kB');
    report("300 platforms: the map's HTML, brotli", page, 'kB');
    report(
      '300 platforms: data before markers, inlined and fetched',
      page - empty + markers + catalog,
      'kB',
      25,
    );
  } finally {
    await server.stop();
  }
}
