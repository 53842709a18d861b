import { SHARE_PARAMETER } from '@tern/shared/domain';

/** A path on this site, with another share token or with none. All else stays as it is written. */
export function withShareToken(address: string, token: string | null): string {
  const [path = '', ...query] = address.split('?');
  const pairs = query
    .join('?')
    .split('&')
    .filter((pair) => pair && !new URLSearchParams(pair).has(SHARE_PARAMETER));

  if (token) pairs.push(`${SHARE_PARAMETER}=${encodeURIComponent(token)}`);
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}
