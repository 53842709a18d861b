import {
  BrowserClient,
  Scope,
  dedupeIntegration,
  defaultStackParser,
  linkedErrorsIntegration,
  makeFetchTransport,
  type ErrorEvent,
} from '@sentry/browser';
import { scrub } from './scrub';

export interface ErrorReport {
  dsn: string;
  environment: string;
  error: unknown;
  source: string;
  url: string;
}

/** Every text of the event is scrubbed. `extra` holds whatever object was thrown, so it stays behind. */
function scrubEvent({
  extra: _extra,
  sdkProcessingMetadata: _own,
  ...event
}: ErrorEvent): ErrorEvent {
  return JSON.parse(JSON.stringify(event), (_key, value: unknown) =>
    typeof value === 'string' ? scrub(value) : value,
  ) as ErrorEvent;
}

// A bare client: Sentry's `init` would also record clicks, typing and requests.
function createScope({ dsn, environment }: ErrorReport): Scope {
  const scope = new Scope();
  const client = new BrowserClient({
    dsn,
    environment,
    transport: makeFetchTransport,
    stackParser: defaultStackParser,
    integrations: [dedupeIntegration(), linkedErrorsIntegration()],
    dataCollection: { userInfo: false },
    sendClientReports: false,
    beforeSend: scrubEvent,
  });

  scope.setClient(client);
  client.init();
  return scope;
}

let shared: Scope | undefined;

export function capture(report: ErrorReport): void {
  const scope = (shared ??= createScope(report)).clone();
  const request = { url: report.url, headers: { 'User-Agent': navigator.userAgent } };

  scope.setTag('source', report.source);
  scope.addEventProcessor((event) => ({ ...event, request }));
  scope.captureException(report.error);
}
