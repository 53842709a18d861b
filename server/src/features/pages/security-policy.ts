import type { Remotes } from '@tern/shared/contract';
import type { Settings } from '../../infra/settings';

function originOf(url: string | undefined): string[] {
  return url ? [new URL(url).origin] : [];
}

/** The folder of each remote that is released on another host, and not the rest of that host. */
function foldersOf(remotes: Remotes): string[] {
  return Object.values(remotes).flatMap(({ entry }) => /^https?:.+\//.exec(entry)?.[0] ?? []);
}

/** The pages' content security policy. It opens to another host only where the operator names one. */
export function securityPolicy(settings: Settings, remotes: Remotes = {}): string {
  const own = ["'self'", ...foldersOf(remotes)];
  // A map style names its own tile, sprite and font hosts, which only the operator can list.
  const mapStyle = settings.mapStyleUrl
    ? [...originOf(settings.mapStyleUrl), ...(settings.mapOrigins ?? ['https:'])]
    : [];
  const signIn = settings.oidcIssuer
    ? [...originOf(settings.oidcIssuer), ...settings.oidcOrigins]
    : originOf(settings.apiUrl);

  const directives = {
    'default-src': ["'self'"],
    'script-src': own,
    // Emotion and Plotly write style elements.
    'style-src': [...own, "'unsafe-inline'", ...mapStyle],
    'font-src': [...own, ...mapStyle],
    'img-src': [...own, 'data:', 'blob:', ...originOf(settings.apiUrl), ...mapStyle],
    'connect-src': [
      ...own,
      ...originOf(settings.apiUrl),
      ...originOf(settings.analyticsUrl),
      ...originOf(settings.sentryDsn),
      ...signIn,
      ...mapStyle,
    ],
    // Tokens renew in a frame. Ads stand in frames of this site's own, which have their own policy.
    'frame-src': ["'self'", ...signIn, ...originOf(settings.donationUrl)],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'self'"],
  };

  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
