import type { Boot } from '@tern/shared/contract';
import { afterFirstView } from './first-view';
import { pageUrl } from './scrub';

export type ErrorSource = 'uncaught' | 'crash' | 'remote';

/** An error in a loop must not use up the operator's quota, or the visitor's data. */
const MAX_REPORTS = 20;

let boot: Boot | undefined;
let reportCount = 0;

/** Tells the operator's error service, if there is one. Its library loads with the first error. */
export function sendErrorReport(error: unknown, source: ErrorSource): void {
  const dsn = boot?.site.sentryDsn;
  if (!boot || !dsn || ++reportCount > MAX_REPORTS) return;

  const report = { dsn, environment: boot.site.mode, error, source, url: pageUrl() };
  afterFirstView(boot.brand.slug)
    .then(() => import('./sentry'))
    .then(({ capture }) => capture(report))
    .catch((cause: unknown) => console.warn('An error could not be reported', cause));
}

export function startErrorReports(loaded: Boot): void {
  boot = loaded;

  addEventListener('error', (event) => sendErrorReport(event.error ?? event.message, 'uncaught'));
  addEventListener('unhandledrejection', (event) => sendErrorReport(event.reason, 'uncaught'));
}
