import type { UserProfile } from '@tern/shared/contract';

export type ClaimedProfile = Pick<
  UserProfile,
  'preferred_username' | 'given_name' | 'family_name' | 'email' | 'email_verified'
>;

const MAX_LENGTH = 254;

function text(claim: unknown): string | null {
  if (typeof claim !== 'string') return null;

  return (
    claim
      .replace(/\p{Cc}/gu, ' ')
      .trim()
      .slice(0, MAX_LENGTH) || null
  );
}

/** The standard claims of OpenID Connect Core, section 5.1. Any may be missing or malformed. */
export function readProfile(claims: Record<string, unknown>): ClaimedProfile {
  const email = text(claims.email)?.toLowerCase() ?? null;

  return {
    preferred_username: text(claims.preferred_username),
    given_name: text(claims.given_name) ?? text(claims.name),
    family_name: text(claims.family_name),
    email,
    // Some providers send the word.
    email_verified: email !== null && String(claims.email_verified) === 'true',
  };
}
