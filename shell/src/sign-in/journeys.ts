import { rememberJourney, type Journey } from '../session/journey';
import { fetchToken, goToProvider, readProviderAnswer } from '../session/oidc';
import type { Token } from '../session/token';
import { postAuth } from './auth-calls';

const REFUSALS: Record<string, string> = {
  access_denied: 'The sign-in was canceled, or the provider refused it.',
  email_not_verified: 'That provider has not verified your email address. Verify it there first.',
  email_is_missing: 'That provider did not give an email address for you.',
  email_not_found: 'That provider did not give an email address for you.',
  state_mismatch: 'The sign-in took too long. Try again.',
};

/** The token for the session that the built-in provider's cookie holds. */
export async function tokenFromCookie(): Promise<Token> {
  const token = await fetchToken();

  if (!token) throw new Error('Signing in needs cookies. Allow them for this site, and try again.');
  return token;
}

/** Leaves this page for the provider's. */
export async function beginJourney(provider: Journey['provider'], action?: string): Promise<void> {
  rememberJourney(provider, action);

  if (provider === 'outside') await goToProvider();
  else location.assign((await postAuth<{ url: string }>('federated', {})).url);
}

export function tokenFrom({ provider, answer }: Journey & { answer: string }): Promise<Token> {
  const fault = new URL(answer).searchParams.get('error');

  if (fault) throw new Error(REFUSALS[fault] ?? `The provider could not sign you in (${fault}).`);
  return provider === 'outside' ? readProviderAnswer(answer) : tokenFromCookie();
}
