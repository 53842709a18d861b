import type { Settings } from '../../infra/settings';

/** Tells an outside service whom to ask about this site's requests. A header holds only ASCII. */
export function userAgent({ homeOrganizationName, publicUrl, operatorContact }: Settings): string {
  const operator = [homeOrganizationName, publicUrl, operatorContact].filter(Boolean).join('; ');

  return `Tern (${operator.normalize('NFKD').replace(/[^ -~]|[()]/g, '')})`;
}
