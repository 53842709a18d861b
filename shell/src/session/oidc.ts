import { fetchSignInOptions } from '@tern/shared/api';
import {
  ErrorResponse,
  ErrorTimeout,
  InMemoryWebStorage,
  User,
  UserManager,
  WebStorageStateStore,
} from 'oidc-client-ts';
import { authUrl } from './auth-url';
import type { Token } from './token';

const TIMEOUT_SECONDS = 20;
const RENEW_EARLY_SECONDS = 30;
/** For a provider that does not say. A token that ends sooner is renewed when it is refused. */
const USUAL_LIFETIME_SECONDS = 3600;
const PASSING_FAULTS = ['server_error', 'temporarily_unavailable'];

interface Client {
  manager: UserManager;
  isOutside: boolean;
}

const inMemory = (): WebStorageStateStore =>
  new WebStorageStateStore({ store: new InMemoryWebStorage() });

/** Only a journey to the provider's own pages needs its state to outlive this page. */
async function createClient(isJourney = false): Promise<Client> {
  if (!isSecureContext) throw new Error('Signing in needs an https address.');

  const { issuer, client_id, audience, scope } = await fetchSignInOptions();
  const manager = new UserManager({
    authority: issuer ?? authUrl(),
    client_id,
    scope,
    redirect_uri: `${location.origin}/auth/callback`,
    post_logout_redirect_uri: `${location.origin}/`,
    // Providers take the API's name as `resource` (RFC 8707, which wants a URI) or as `audience`.
    ...(audience.includes(':') && { resource: audience, extraTokenParams: { resource: audience } }),
    ...(issuer && { extraQueryParams: { audience } }),
    automaticSilentRenew: false,
    requestTimeoutInSeconds: TIMEOUT_SECONDS,
    userStore: inMemory(),
    stateStore: isJourney ? new WebStorageStateStore({ store: sessionStorage }) : inMemory(),
  });

  return { manager, isOutside: issuer !== null };
}

function asToken(user: User, isOutside: boolean): Token {
  const { access_token, id_token, refresh_token, expires_in = USUAL_LIFETIME_SECONDS } = user;
  const seconds = Math.max(expires_in - RENEW_EARLY_SECONDS, expires_in / 2);

  return {
    access_token,
    subject: user.profile.sub,
    renew_at: Date.now() + seconds * 1000,
    ...(isOutside && { outside: { id_token, refresh_token } }),
  };
}

/** A new token with no page load. Null when the provider has no session; an outage rejects. */
export async function fetchToken(previous?: Token): Promise<Token | null> {
  const { manager, isOutside } = await createClient();

  if (isOutside && previous?.outside?.refresh_token) {
    const { access_token, subject: sub, outside } = previous;
    const profile = { sub } as User['profile'];

    await manager.storeUser(new User({ access_token, token_type: 'Bearer', profile, ...outside }));
  }

  try {
    const { resource, extraTokenParams } = manager.settings;
    const user = await manager.signinSilent({ resource, extraTokenParams });

    return user && asToken(user, isOutside);
  } catch (error) {
    if (error instanceof ErrorResponse && !PASSING_FAULTS.includes(error.error ?? '')) return null;
    // A provider that forbids frames never answers in one.
    if (error instanceof ErrorTimeout && isOutside && error.message.includes('IFrame')) return null;
    throw error;
  }
}

export async function goToProvider(): Promise<void> {
  const { manager } = await createClient(true);
  // OpenID Connect Core, section 11: without consent, a provider ignores that scope.
  const prompt = manager.settings.scope.includes('offline_access') ? 'consent' : undefined;

  await manager.signinRedirect({ prompt, nonce: crypto.randomUUID() });
}

export async function readProviderAnswer(url: string): Promise<Token> {
  const { manager } = await createClient(true);

  return asToken(await manager.signinRedirectCallback(url), true);
}

/** Leaves for the outside provider's sign-out page, if it has one. */
export async function signOutAtProvider({ outside }: Token): Promise<void> {
  const { manager } = await createClient(true);
  if (!(await manager.metadataService.getEndSessionEndpoint())) return;

  await manager.signoutRedirect({ id_token_hint: outside?.id_token });
}
