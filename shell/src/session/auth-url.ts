import { apiUrl } from '@tern/shared/runtime';

/** The built-in provider stands beside the API, which may be on another origin of the same site. */
export function authUrl(path = ''): string {
  return new URL(apiUrl('').replace(/api\/$/, `auth${path}`), location.href).href;
}
