import { chromium, expect } from '@playwright/test';
import { REMOTES } from '../../shared/tooling/packages.mjs';
import { atEnd, until } from '../production/programs.mjs';
import { LAUNCH_OPTIONS } from '../support/screens.mjs';
import { startTern } from '../support/servers.mjs';

/** Resolves to a picture of the map. */
async function drawMap(url) {
  const browser = await chromium.launch(LAUNCH_OPTIONS);

  try {
    const page = await browser.newPage();

    await page.goto(url);
    await page.waitForFunction(() => performance.getEntriesByName('tern:markers').length > 0);
    return await page.screenshot();
  } finally {
    await browser.close();
  }
}

/** The picture library is native code, installed beside the bundle and loaded at the first upload. */
async function checkUpload(server, picture) {
  const email = 'picture@example.org';

  await server.call('v1/accounts', { email, password: 'Lake-effect' });
  const { access_token } = await server.call('v1/accounts/token', { email });
  const upload = await fetch(`${server.url}/api/v1/user/picture`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${access_token}` },
    body: picture,
  });

  expect(upload.status).toBe(200);
}

/** Forecast frames and depth tiles are made by workers, with their libraries bundled in. */
async function checkWorkers(server) {
  const { frames } = await until('the demo has a forecast', async () =>
    (await server.call('v1/forecast')).lakes.find(({ lake }) => lake === 'lake-erie'),
  );
  const hour = new Date(frames.at(-1).time * 1000).toISOString().slice(0, 13).replace(/\D/g, '/');
  const { tiles } = await server.call('v1/bathymetry');

  for (const path of [
    `v1/forecast/files/latest/${hour}/leofs-temp.pbf`,
    tiles.replace('{z}/{x}/{y}', '7/35/47'),
  ]) {
    const reply = await fetch(`${server.url}/api/${path}`);

    expect(reply.status, path).toBe(200);
    expect((await reply.arrayBuffer()).byteLength, path).toBeGreaterThan(100);
  }
}

export async function checkDemo(command) {
  const server = await startTern(['--demo'], {}, command);
  atEnd(server.stop);

  const remotes = await (await fetch(`${server.url}/remotes.json`)).json();
  expect(Object.keys(remotes).sort()).toEqual(REMOTES);

  await checkUpload(server, await drawMap(server.url));
  await checkWorkers(server);
}
