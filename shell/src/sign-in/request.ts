import {
  actionToResume,
  bus,
  createStore,
  sessionStatus,
  type BusEvents,
} from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { takeFinishedJourney } from '../session/journey';
import type { Session } from '../session/session';

export type SignInRequest = BusEvents['sign-in:request'] & {
  /** The page that asked. Leaving it withdraws the request. */
  path: string;
  /** Why the last try, on another provider's pages, failed. */
  error?: string;
};

/** The drawer shows while there is one, and nobody is signed in. */
export const signInRequest = createStore<SignInRequest | null>(null);

function settle(): void {
  const request = signInRequest.get();
  if (!request || sessionStatus.get() !== 'signed-in') return;

  signInRequest.set(null);
  actionToResume.set(request.action ?? null);
}

async function finishJourney(session: Session): Promise<void> {
  const journey = takeFinishedJourney();
  if (!journey || sessionStatus.get() !== 'signed-out') return;

  const request = { path: location.pathname, action: journey.action };

  sessionStatus.set('checking');
  signInRequest.set(request);
  try {
    await session.admit(await (await import('./journeys')).tokenFrom(journey));
  } catch (error) {
    if (sessionStatus.get() === 'signed-in') return;

    const { message } = error as Error;

    notify.error(message);
    signInRequest.set({ ...request, error: message });
    sessionStatus.set('signed-out');
  }
}

/** Takes requests to sign in, and resumes the action behind one when it is met. */
export function takeSignInRequests(session: Session): void {
  bus.on('sign-in:request', (request) => {
    const path = location.pathname;
    const standing = signInRequest.get();

    signInRequest.set({ ...(standing?.path === path && standing), ...request, path });
    settle();
  });
  sessionStatus.subscribe(settle);
  void finishJourney(session);
}
