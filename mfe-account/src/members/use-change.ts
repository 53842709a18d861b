import { useQueryClient, type ApiKey, type QueryClient } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { useRef, useState } from 'react';

const OUTDATED = /^v1\/(organizations|user-organizations|user\/invitations|join-requests)/;

/** Spread on an element that outlives its buttons. It takes the keyboard when a change removes one. */
export const KEEPS_FOCUS = { 'data-keeps-focus': true, tabIndex: -1, outline: 'none' } as const;

export function refreshMemberships(client: QueryClient): Promise<void> {
  return client.invalidateQueries({
    predicate: ({ queryKey }) => OUTDATED.test((queryKey as ApiKey)[1]),
  });
}

export interface Change {
  isBusy: boolean;
  /** Makes the call, says how it went, and refetches. A second press meanwhile does nothing. */
  run: (call: () => Promise<unknown>, success: string) => void;
}

export function useChange(): Change {
  const client = useQueryClient();
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);

  async function perform(call: () => Promise<unknown>, success: string): Promise<void> {
    const pressed = document.activeElement;
    const keeper = pressed?.matches('button')
      ? pressed.closest<HTMLElement>('[data-keeps-focus]')
      : null;

    try {
      await call();
      // The event stream may have told of the change, and removed the button, before the reply came.
      if (document.activeElement === (pressed?.isConnected ? pressed : document.body)) {
        keeper?.focus({ preventScroll: true });
      }
      notify.success(success);
    } catch (error) {
      notify.error((error as Error).message);
    }

    // A refusal often means that someone else got there first, so it outdates the page too.
    await refreshMemberships(client);
    isRunning.current = false;
    setBusy(false);
  }

  return {
    isBusy,
    run(call, success) {
      if (isRunning.current) return;

      isRunning.current = true;
      setBusy(true);
      void perform(call, success);
    },
  };
}
