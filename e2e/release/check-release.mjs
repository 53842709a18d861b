// Changes a remote, builds it alone, and releases it: from a folder, from a second origin, and to a
// static host. It needs a build and Debian's nginx.
import { chromium } from '@playwright/test';
import { atEnd, step, withScratch } from '../production/programs.mjs';
import { LAUNCH_OPTIONS } from '../support/screens.mjs';
import { startTern } from '../support/servers.mjs';
import { buildChangedRemote } from './changed-remote.mjs';
import { checkFolderRelease, checkSecondOrigin } from './releases.mjs';
import { DOMAIN, checkStaticHost, checkStaticRelease, startStaticSite } from './static-site.mjs';

async function startSite() {
  const server = await startTern(['--empty']);

  atEnd(server.stop);
  return server;
}

await withScratch(async (scratch) => {
  const browser = await chromium.launch({
    ...LAUNCH_OPTIONS,
    args: LAUNCH_OPTIONS.args.map((arg) => arg.replace('MAP *', `MAP *.${DOMAIN} 127.0.0.1, $&`)),
  });
  atEnd(() => browser.close());

  const starts = [
    step("mfe-support changes, and no other package's bytes do", () => buildChangedRemote(scratch)),
    step('a site starts', startSite),
    step('another is exported to a static host', () => startStaticSite(scratch)),
  ];

  // Nothing may still be starting when a failure stops the rest.
  await Promise.allSettled(starts);
  const [dist, server, site] = await Promise.all(starts);

  await step('it is released and rolled back', () => checkFolderRelease(browser, server, dist));
  await step('a second origin serves it', () => checkSecondOrigin(browser, server, dist, scratch));
  await step('the static host runs the site', () => checkStaticHost(browser, site));
  await step('a release reaches the static host', () => checkStaticRelease(browser, site, dist));
});
