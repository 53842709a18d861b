import { loadRemote, registerRemotes } from '@module-federation/runtime';
import type { Remotes } from '@tern/shared/contract';
import type { RemoteName } from '@tern/shared/domain';
import { HOST_API, LoadError } from '@tern/shared/runtime';
import type { ComponentType } from 'react';
import { fetchRemotes } from '../boot/load-boot';
import { allowSharesToRetry } from './retry-shares';

let remotes: Remotes = {};
const tried = new Set<RemoteName>();

export function setRemotes(found: Remotes): void {
  remotes = found;
  allowSharesToRetry();
}

/** Loads the component that holds a remote's routes. */
export async function loadRoutes(name: RemoteName): Promise<ComponentType> {
  const isRetry = tried.has(name);
  tried.add(name);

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

  const module = await loadRemote<{ default: ComponentType }>(`${container}/routes`);
  if (!module) throw new LoadError('This part of the site is damaged.');

  return module.default;
}
