import type { Remotes } from '@tern/shared/contract';
import { createStore } from '@tern/shared/runtime';
import { fetchServedPage } from './served-page';

/** True once a script is missing and the server has a newer build, which Retry may not mend. */
export const needsReload = createStore(false);

/** The person chooses when to reload, as a form may be half filled in. */
export function noticeUpgrade(remotes: Remotes): void {
  let checking: Promise<void> | undefined;

  const check = async (): Promise<void> => {
    const page = await fetchServedPage(remotes).catch(() => undefined);

    if (page && !page.isSameBuild) needsReload.set(true);
    checking = undefined;
  };

  // A script's error does not bubble.
  addEventListener(
    'error',
    ({ target }) => {
      if (target instanceof HTMLScriptElement) checking ??= check();
    },
    { capture: true },
  );
}
