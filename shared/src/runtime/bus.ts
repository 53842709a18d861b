import type { LiveEvent } from '@tern/shared/contract';
import { useEffect, useEffectEvent } from 'react';

/** The events that open a panel of the account remote over the current page. */
export interface PanelEvents {
  'notifications:open': { tab?: 'alerts' | 'announcements' };
  'alert:create': { obsDatasetId: number; parameterId?: number };
}

export type PanelRequest = {
  [Name in keyof PanelEvents]: { name: Name; payload: PanelEvents[Name] };
}[keyof PanelEvents];

/** What the shell gives the component in a remote's `panels.tsx`. */
export interface PanelProps {
  request: PanelRequest;
  onClose: () => void;
}

/** Every event that the shell and the remotes send each other, with its payload. */
export interface BusEvents extends PanelEvents {
  /** The server reported a change. The shell has already refreshed the queries that it touches. */
  'live:event': LiveEvent;
  /** Something worth counting happened. */
  'analytics:event': { name: string; properties?: Record<string, string | number | boolean> };
  /** Opens the sign-in drawer. `action` names what to resume afterwards. */
  'sign-in:request': { action?: string; form?: 'sign-in' | 'sign-up' };
  /** Ends the session, in every tab. */
  'sign-out:request': Record<string, never>;
}

export const BUS_EVENTS: Record<keyof BusEvents, true> = {
  'live:event': true,
  'analytics:event': true,
  'sign-in:request': true,
  'sign-out:request': true,
  'notifications:open': true,
  'alert:create': true,
};

// An EventTarget keeps one listener's error from reaching the sender or the other listeners.
const target = new EventTarget();

export const bus = {
  emit<Name extends keyof BusEvents>(name: Name, payload: BusEvents[Name]): void {
    target.dispatchEvent(new CustomEvent(name, { detail: payload }));
  },

  /** Returns the function that stops listening. */
  on<Name extends keyof BusEvents>(
    name: Name,
    listener: (payload: BusEvents[Name]) => void,
  ): () => void {
    const handle = (event: Event): void => listener((event as CustomEvent<BusEvents[Name]>).detail);

    target.addEventListener(name, handle);
    return () => target.removeEventListener(name, handle);
  },
};

export function useBusEvent<Name extends keyof BusEvents>(
  name: Name,
  listener: (payload: BusEvents[Name]) => void,
): void {
  const handle = useEffectEvent(listener);

  useEffect(() => bus.on(name, (payload) => handle(payload)), [name]);
}
