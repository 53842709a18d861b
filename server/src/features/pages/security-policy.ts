import type { Settings } from '../../infra/settings';

function originOf(url: string | undefined): string[] {
  return url ? [new URL(url).origin] : [];
}

/** The pages' content security policy. It opens to another host only for a setting that names one. */
export function securityPolicy(settings: Settings): string {
  // A map style names its own tile, sprite and font hosts, which the server cannot know.
  const mapStyle = settings.mapStyleUrl ? [...originOf(settings.mapStyleUrl), 'https:'] : [];
  const signIn = settings.oidcIssuer
    ? [...originOf(settings.oidcIssuer), ...settings.oidcOrigins]
    : [];

  const directives = {
    'default-src': ["'self'"],
    'script-src': ["'self'"],
    // Emotion and Plotly write style elements.
    'style-src': ["'self'", "'unsafe-inline'", ...mapStyle],
    'font-src': ["'self'", ...mapStyle],
    'img-src': ["'self'", 'data:', 'blob:', ...originOf(settings.apiUrl), ...mapStyle],
    'connect-src': [
      "'self'",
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
