import type { PendingSignUp, Problem } from '@tern/shared/contract';
import { ApiError } from '@tern/shared/runtime';
import { authUrl } from '../session/auth-url';

const TIMEOUT_MS = 45_000;

/** The password was right, but the sign-up still waits for its code. */
export class UnconfirmedError extends Error {
  constructor(readonly pending: PendingSignUp) {
    super('Confirm your email address first.');
  }
}

/** Posts to the built-in provider, which keeps its session in a cookie. */
export async function postAuth<Reply = void>(path: string, body: object): Promise<Reply> {
  const response = await fetch(authUrl(`/${path}`), {
    method: 'POST',
    credentials: 'include',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError(0, 'The server could not be reached. Check your connection.');
  });

  const reply: unknown = await response.json().catch(() => undefined);
  if (response.ok) return reply as Reply;

  const { detail, sign_up_id, email } = (reply ?? {}) as Partial<Problem & PendingSignUp>;
  if (sign_up_id && email) throw new UnconfirmedError({ sign_up_id, email });
  throw new ApiError(response.status, detail ?? `The server answered ${response.status}.`);
}
