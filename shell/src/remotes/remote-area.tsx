import { REMOTE_NAMES, type RemoteName } from '@tern/shared/domain';
import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary, Loading } from '@tern/shared/ui';
import { createElement, type ReactElement } from 'react';
import { loadPart } from './load-remote';

const AREA_NAMES: Record<RemoteName, string> = {
  'mfe-map': 'The map',
  'mfe-console': 'The console',
  'mfe-workspace': 'The workspace',
  'mfe-account': 'This page',
  'mfe-manage': 'Platform management',
  'mfe-support': 'The support page',
};

const PAGES = new Map<RemoteName, ReactElement>(
  REMOTE_NAMES.map((name) => [
    name,
    createElement(lazyComponent(() => loadPart<object>(name, 'routes'))),
  ]),
);

/** React holds a fallback on the screen for this long, however soon the code arrives. */
const FALLBACK_MS = 300;

/** Await it before the first render. A remote that arrives in time is shown with no fallback. */
export async function preloadArea(name: RemoteName): Promise<void> {
  const pages = await Promise.race([
    // The area tries again, and shows the failure.
    loadPart<object>(name, 'routes').catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, FALLBACK_MS)),
  ]);

  if (pages) PAGES.set(name, createElement(pages));
}

/** A remote's pages. It is fetched when first shown, and a failure stays inside this area. */
export function RemoteArea({ name }: { name: RemoteName }): ReactElement {
  return (
    <LoadBoundary
      key={name}
      name={AREA_NAMES[name]}
      fallback={<Loading minH="60vh" />}
      errorStyle={{ minH: '60vh' }}
    >
      {PAGES.get(name)}
    </LoadBoundary>
  );
}
