import type { Services } from '../services';
import type { App } from './app-type';

/** Says once that there seems to be a proxy which the settings do not count. */
export function warnOfUncountedProxy(app: App, { settings, log }: Services): void {
  if (settings.trustedProxies > 0) return;

  let hasWarned = false;

  app.addHook('onRequest', ({ headers }, _reply, done) => {
    if (!hasWarned && headers['x-forwarded-for'] !== undefined) {
      hasWarned = true;
      log.warn(
        'A request came with X-Forwarded-For. If a proxy stands in front, set TERN_TRUSTED_PROXIES, or all visitors share one rate limit.',
      );
    }
    done();
  });
}
