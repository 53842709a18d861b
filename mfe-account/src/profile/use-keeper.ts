import { signInOptionsQuery } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import { useQuery } from '@tern/shared/runtime';

/** Who keeps an account's names, address and password. */
export interface Keeper {
  hasOutsideIssuer: boolean;
  provider: string | undefined;
  /** This site does, so they can be changed here. */
  isOwn: boolean;
}

export function useKeeper(user: User): Keeper {
  const hasOutsideIssuer = Boolean(useQuery(signInOptionsQuery()).data?.issuer);
  const provider = user.identities.map((identity) => identity.provider).join(', ') || undefined;

  return { hasOutsideIssuer, provider, isOwn: !provider && !hasOutsideIssuer };
}
