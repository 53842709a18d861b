import { createElement, lazy, type ComponentType, type ReactElement } from 'react';

/** Code that did not arrive, as against code that ran and crashed. */
export class LoadError extends Error {
  override name = 'LoadError';
}

/** Lets the first try's other requests fail too, so that the second does not join them. */
const PAUSE_MS = 300;

/** A browser answers the first request for a file from its preload, even from one that failed. */
async function tryTwice<Part>(load: () => Promise<Part>): Promise<Part> {
  try {
    return await load();
  } catch {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return load();
  }
}

const failed = new Set<() => void>();

/** React's `lazy`, which remembers a failure for good, made so that `forgetFailedLoads` undoes that. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const attempt = (): ComponentType<Props> =>
    lazy(async () => {
      try {
        return { default: await tryTwice(load) };
      } catch (cause) {
        failed.add(() => (current = attempt()));
        if (cause instanceof LoadError) throw cause;
        throw new LoadError('Check your connection, then try again.', { cause });
      }
    });
  let current = attempt();

  return function Lazy(props: Props): ReactElement {
    return createElement(current, props);
  };
}

export function forgetFailedLoads(): void {
  failed.forEach((reset) => reset());
  failed.clear();
}
