import { loseSession } from './ending';
import { heldToken, keepToken, type Token } from './token';

let renewing: Promise<void> | undefined;

async function replace(old: Token): Promise<void> {
  const isStillHeld = (): boolean => heldToken.get()?.access_token === old.access_token;
  if (!isStillHeld()) return;

  const fresh = await (await import('./oidc')).fetchToken(old);
  if (!isStillHeld()) return;

  // A call that one person began must never go out in another's name.
  if (fresh?.subject === old.subject) keepToken(fresh);
  else loseSession();
}

/** One renewal at a time, in all tabs: a provider may accept each refresh token only once. */
export async function renewToken(old: Token): Promise<string | null> {
  const run = (): Promise<void> => replace(old);

  renewing ??= Promise.resolve(navigator.locks?.request('auth_token', run) ?? run()).finally(() => {
    renewing = undefined;
  });
  await renewing;

  const token = heldToken.get();
  return token?.subject === old.subject ? token.access_token : null;
}
