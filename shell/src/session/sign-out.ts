import { ApiError, callApi } from '@tern/shared/runtime';
import { heldToken, keepToken, type Token } from './token';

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
  const response = await fetch('/auth/sign-out', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
    keepalive: true,
  });

  if (!response.ok) throw new Error(`/auth/sign-out answered ${response.status}`);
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
    console.error('error signing out', error);
  }
}
