import { ApiError, callApi, readStored, writeStored } from '@tern/shared/runtime';
import { authUrl } from './auth-url';
import { heldToken, keepToken, type Token } from './token';

/** True while the provider's cookie outlives a sign-out that did not reach the server. */
const UNFINISHED_KEY = 'auth_sign_out_due';

async function endAtApi({ access_token: token }: Token): Promise<void> {
  try {
    await callApi('DELETE', 'v1/sign-in/session', { token });
  } catch (error) {
    const hasEndedAlready = error instanceof ApiError && error.status === 401;
    if (!hasEndedAlready) throw error;
  }
}

/** It ends the cookie's session, even when the token has run out or the page is closed at once. */
async function endAtBuiltInProvider(): Promise<void> {
  writeStored(UNFINISHED_KEY, true);

  const response = await fetch(authUrl('/sign-out'), {
    method: 'POST',
    credentials: 'include',
    headers: { 'content-type': 'application/json' },
    body: '{}',
    keepalive: true,
  });

  if (!response.ok) throw new Error(`/auth/sign-out answered ${response.status}`);
  writeStored(UNFINISHED_KEY, false);
}

function logFailure(error: unknown): void {
  console.error('error signing out', error);
}

export function finishSignOut(): void {
  if (readStored(UNFINISHED_KEY) && !heldToken.get()) endAtBuiltInProvider().catch(logFailure);
}

/** This browser forgets the session first, so that signing out works with no signal too. */
export async function signOut(): Promise<void> {
  const token = heldToken.get();
  if (!token) return;

  keepToken(null);
  try {
    if (token.outside) {
      await endAtApi(token);
      await (await import('./oidc')).signOutAtProvider(token);
    } else {
      await Promise.all([endAtApi(token), endAtBuiltInProvider()]);
    }
  } catch (error) {
    logFailure(error);
  }
}
