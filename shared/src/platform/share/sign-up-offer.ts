import { createStore, sessionStatus } from '@tern/shared/runtime';

const SEEN_KEY = 'sign_up_offered';

export const isOfferOpen = createStore(false);

/** False where storage is blocked, as the offer would then come every time. */
function claimOffer(): boolean {
  try {
    if (sessionStorage.getItem(SEEN_KEY)) return false;

    sessionStorage.setItem(SEEN_KEY, 'true');
    return true;
  } catch {
    return false;
  }
}

/** Call when a share dialog closes. It acts once a session, and only for someone signed out. */
export function offerSignUp(): void {
  if (sessionStatus.get() === 'signed-out' && claimOffer()) isOfferOpen.set(true);
}
