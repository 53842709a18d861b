import type { SignInOptions } from '@tern/shared/contract';
import { callApi, publicQuery, type ApiQuery } from '@tern/shared/runtime';

const PATH = 'v1/sign-in';

/** It goes without a token, as renewing one needs the reply. */
export function fetchSignInOptions(): Promise<SignInOptions> {
  return callApi('GET', PATH, { token: null });
}

export function signInOptionsQuery(): ApiQuery<SignInOptions> {
  return { ...publicQuery<SignInOptions>(PATH), queryFn: fetchSignInOptions };
}
