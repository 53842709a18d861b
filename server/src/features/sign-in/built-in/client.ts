export const AUTH_PATH = '/auth';
export const CALLBACK_PATH = '/callback';

/** The shell, which is the built-in provider's only client. */
export const CLIENT = {
  id: 'tern',
  audience: 'urn:tern:api',
  // Refresh tokens, which `offline_access` would grant, outlive their session.
  scopes: ['openid', 'profile', 'email'],
};

export const SIGNING_ALGORITHM = 'RS256';
