import assert from 'node:assert/strict';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePorts, tern } from '../production/programs.mjs';
import { AFTER, BEFORE, REMOTE } from './changed-remote.mjs';
import { startStaticHost } from './static-host.mjs';
import { expect, expectHeadline, expectSupportPage, openTab, openWaitingTab } from './tabs.mjs';

export const release = ({ dataDir }, ...args) => tern(['release', ...args, '--data', dataDir]);

const readRemotes = async ({ url }) => (await fetch(`${url}/remotes.json`)).json();

async function needingNewerShell(dist) {
  const copy = `${dist}.newer`;
  const build = JSON.parse(await readFile(join(dist, 'remote.json'), 'utf8'));

  await cp(dist, copy, { recursive: true });
  await writeFile(join(copy, 'remote.json'), JSON.stringify({ ...build, hostApi: 1000 }));
  return copy;
}

export async function checkFolderRelease(browser, server, dist) {
  const installed = await readRemotes(server);
  const openedBefore = await openWaitingTab(browser, server.url);

  await assert.rejects(release(server, REMOTE, await needingNewerShell(dist)), /a newer shell/);
  expect(await readRemotes(server)).toEqual(installed);

  expect(await release(server, REMOTE, dist)).toContain('is now on release 1');
  expect({ ...(await readRemotes(server)), [REMOTE]: installed[REMOTE] }).toEqual(installed);

  const openedDuring = await openWaitingTab(browser, server.url);
  await expectSupportPage(openedBefore, BEFORE);

  expect(await release(server, '--rollback', REMOTE)).toContain('back on its installed build');
  expect(await readRemotes(server)).toEqual(installed);

  // Only this tab is left to show the release, and it has fetched none of its files yet.
  await expectSupportPage(openedDuring, AFTER);
}

export async function checkSecondOrigin(browser, server, dist, scratch) {
  const [port] = await freePorts(1);
  const folder = `http://127.0.0.1:${port}/dist/`;
  const stopHost = await startStaticHost(scratch, join(dist, '..'), port);

  await release(server, REMOTE, folder);

  const tab = await openTab(browser, `${server.url}/support-tern`);
  await expectHeadline(tab, AFTER);
  expect(tab.requests).toContainEqual(expect.stringContaining(`${folder}routes.`));
  expect(tab.requests.filter((url) => url.includes('/remotes/'))).toEqual([]);
  await tab.close();

  await stopHost();
  const stranded = await openTab(browser, `${server.url}/support-tern`);
  await expect(stranded.page.getByRole('alert')).toContainText('could not be loaded');

  await release(server, '--rollback', REMOTE);
  await stranded.page.getByRole('button', { name: 'Retry' }).click();
  await expectHeadline(stranded, BEFORE);
  await stranded.close();
}
