import { loadRemote, registerRemotes } from '@module-federation/runtime';
import type { Remotes } from '@tern/shared/contract';
import type { RemoteName } from '@tern/shared/domain';
import { HOST_API, LoadError } from '@tern/shared/runtime';
import type { ComponentType } from 'react';
import { fetchRemotes } from '../boot/load-boot';
import { sendErrorReport } from '../integrations/error-reports';
import { allowSharesToRetry } from './retry-shares';

let remotes: Remotes = {};
const failed = new Set<RemoteName>();

export function setRemotes(found: Remotes): void {
  remotes = found;
  allowSharesToRetry();
}

type Part = 'routes' | 'panels';

async function load<Props>(name: RemoteName, part: Part): Promise<ComponentType<Props>> {
  const isRetry = failed.delete(name);

  // The first try may have failed because a release moved the remote.
  if (isRetry) remotes = await fetchRemotes();

  const remote = remotes[name];
  if (!remote) throw new LoadError('This part of the site is not installed.');
  if (remote.hostApi > HOST_API) {
    throw new LoadError(
      'This part of the site needs a newer version of the rest. Reload the page.',
    );
  }

  const container = name.replace('-', '_');
  registerRemotes([{ name: container, entry: remote.entry }], { force: isRetry });

  const module = await loadRemote<{ default: ComponentType<Props> }>(`${container}/${part}`);
  if (!module) throw new LoadError('This part of the site is damaged.');

  return module.default;
}

/** Loads the component that holds a remote's routes, or its panels. */
export function loadPart<Props>(name: RemoteName, part: Part): Promise<ComponentType<Props>> {
  return load<Props>(name, part).catch((cause: unknown) => {
    failed.add(name);
    sendErrorReport(new Error(`${name} could not be loaded`, { cause }), 'remote');
    throw cause;
  });
}
