import { findBrowser } from '../../shared/tooling/browser.mjs';

// With no locale this browser sends no language, and the server paints other units than the app.
const locale = 'en-US';

export const DESKTOP = { locale, viewport: { width: 1440, height: 900 } };
export const PHONE = {
  locale,
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
};

export const LAUNCH_OPTIONS = {
  executablePath: findBrowser(),
  // No name but the loopback's resolves, so neither a page nor the browser reaches another host.
  args: [
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    '--disable-gpu',
  ],
};
