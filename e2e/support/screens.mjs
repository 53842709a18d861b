import { findBrowser } from '../../shared/tooling/browser.mjs';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export const LAUNCH_OPTIONS = {
  executablePath: findBrowser(),
  // No name but the loopback's resolves, so neither a page nor the browser reaches another host.
  args: [
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    '--disable-gpu',
  ],
};
