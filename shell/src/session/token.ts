import { createStore, readStored, writeStored } from '@tern/shared/runtime';

export interface Token {
  access_token: string;
  subject: string;
  /** By this device's clock, in milliseconds, so that a wrong clock does no harm. */
  renew_at: number;
  /** What an outside provider wants back, to renew the session or to end it. */
  outside?: { id_token?: string; refresh_token?: string };
}

const KEY = 'auth_token';

function readToken(): Token | null {
  const found = readStored(KEY) as Partial<Token> | null;
  const isWhole =
    typeof found?.access_token === 'string' &&
    typeof found.subject === 'string' &&
    typeof found.renew_at === 'number';

  return isWhole ? (found as Token) : null;
}

/** All tabs share it. Where storage is blocked, it lasts as long as the page. */
export const heldToken = createStore(readToken());

export function keepToken(token: Token | null): void {
  writeStored(KEY, token);
  heldToken.set(token);
}

export function followOtherTabs(): void {
  // The key is null when the whole storage is cleared.
  addEventListener('storage', ({ key }) => {
    if (key === KEY || key === null) heldToken.set(readToken());
  });
  // A page that the Back button restores has missed those events.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) heldToken.set(readToken());
  });
}
