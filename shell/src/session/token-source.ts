import { sessionStatus, type TokenSource } from '@tern/shared/runtime';
import { loseSession, noteLostChange } from './ending';
import { renewToken } from './renewal';
import { heldToken, type Token } from './token';

/** On a weak signal, the first view of public readings does not wait longer for a renewal. */
const FIRST_VIEW_WAIT_MS = 1500;

/** `onSkipped` tells that a call went out signed out, although a session is remembered. */
export function createTokenSource(onSkipped: () => void): TokenSource {
  // The API has the last word on an old token that could not be renewed.
  const renewOrKeep = (token: Token): Promise<string | null> =>
    renewToken(token).catch(() => token.access_token);

  return {
    async current() {
      const token = heldToken.get();
      if (!token || Date.now() < token.renew_at) return token?.access_token ?? null;
      if (sessionStatus.get() === 'signed-in') return renewOrKeep(token);

      const waited = new Promise<null>((resolve) => setTimeout(resolve, FIRST_VIEW_WAIT_MS, null));
      const renewed = await Promise.race([renewToken(token).catch(() => null), waited]);

      if (!renewed) onSkipped();
      return renewed;
    },

    async renew(refused) {
      const token = heldToken.get();
      if (!token) return null;

      return token.access_token === refused ? renewToken(token) : token.access_token;
    },

    abandon(refused) {
      if (heldToken.get()?.access_token !== refused) return;

      console.warn('Signature verification failed, so the session has ended');
      loseSession();
    },

    onChangeRefused: noteLostChange,
  };
}
