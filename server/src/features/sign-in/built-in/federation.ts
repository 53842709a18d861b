import type { BetterAuthPlugin } from 'better-auth';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { readProfile } from '../claims';
import { discoveryUrl, type FederatedProvider } from '../provider-settings';
import { PROVIDERS } from '../tables';

/** An unverified address would let its claimant take the true owner's account, or block it. */
export function refuseUnverified({
  user,
}: {
  user: { emailVerified?: boolean };
}): { error: string; errorDescription: string } | undefined {
  if (user.emailVerified) return undefined;

  return {
    error: 'email_not_verified',
    errorDescription: 'That provider has not verified your email address. Verify it there first.',
  };
}

export function federation(provider: FederatedProvider): BetterAuthPlugin {
  const { issuer, clientId, clientSecret } = provider;

  return genericOAuth({
    config: [
      {
        providerId: PROVIDERS.federated,
        discoveryUrl: discoveryUrl(issuer),
        // With headers to send, it follows no redirect to another origin.
        discoveryHeaders: { accept: 'application/json' },
        clientId,
        clientSecret,
        authentication: clientSecret ? 'basic' : undefined,
        scopes: ['openid', 'profile', 'email'],
        requireIdTokenVerification: true,
        overrideUserInfo: true,
        // Subjects are unique only within their issuer, and the setting may change.
        accountSubject: ({ profile }) => `${issuer}#${String(profile.sub)}`,
        mapProfileToUser(claims) {
          const { given_name: givenName, family_name: familyName } = readProfile(claims);

          return { name: [givenName, familyName].join(' ').trim(), givenName, familyName };
        },
      },
    ],
  });
}
