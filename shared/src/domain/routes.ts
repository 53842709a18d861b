export const REMOTE_NAMES = [
  'mfe-map',
  'mfe-console',
  'mfe-workspace',
  'mfe-account',
  'mfe-manage',
  'mfe-support',
] as const;
export type RemoteName = (typeof REMOTE_NAMES)[number];

export type RouteAccess = 'public' | 'signed-in' | 'group-admin' | 'site-admin';

/** `full` fills the window. The other two have a side menu, and name its entries. */
export type RouteLayout = 'full' | 'console' | 'profile';

export interface RouteRule {
  /** Matches whole segments. `:name` is any one segment, and `{product}` the brand's slug. */
  prefix: string;
  remote: RemoteName;
  access: RouteAccess;
  layout: RouteLayout;
  /** Whether the shell pads the page by 30 px on wide screens. */
  padded: boolean;
  menuKey: string;
}

type Row = [string, RemoteName, RouteAccess, RouteLayout, 'padded' | 'flush', string];

// The first match wins, so a longer prefix stands above the one that holds it.
// prettier-ignore
const ROWS: Row[] = [
  ['/map',                         'mfe-map',       'public',      'full',    'flush',  'map'],
  ['/landing',                     'mfe-map',       'public',      'full',    'flush',  'landing'],
  ['/data-console/groups/new',     'mfe-account',   'signed-in',   'console', 'flush',  'data-console/groups'],
  ['/data-console/groups',         'mfe-account',   'public',      'console', 'flush',  'data-console/groups'],
  ['/data-console/manage',         'mfe-manage',    'signed-in',   'console', 'flush',  'data-console'],
  ['/data-console',                'mfe-console',   'public',      'console', 'flush',  'data-console'],
  ['/data-console-compare',        'mfe-console',   'public',      'console', 'flush',  'data-console'],
  ['/data-console-datasets/new',   'mfe-manage',    'signed-in',   'console', 'flush',  'data-console-datasets'],
  ['/data-console-datasets/:id/edit', 'mfe-manage', 'signed-in',   'console', 'flush',  'data-console-datasets'],
  ['/data-console-datasets',       'mfe-console',   'public',      'console', 'flush',  'data-console-datasets'],
  ['/search',                      'mfe-console',   'public',      'full',    'padded', 'landing'],
  ['/workspace-beta',              'mfe-workspace', 'public',      'console', 'flush',  'workspace-beta'],
  ['/profile/preferences',         'mfe-account',   'public',      'profile', 'padded', 'profile/preferences'],
  ['/profile/alerts',              'mfe-account',   'signed-in',   'profile', 'padded', 'profile/alerts'],
  ['/profile/platforms',           'mfe-account',   'signed-in',   'profile', 'padded', 'profile/platforms'],
  ['/profile/favorites',           'mfe-account',   'signed-in',   'profile', 'padded', 'profile/favorites'],
  ['/profile/groups/create',       'mfe-account',   'signed-in',   'profile', 'flush',  'profile/groups'],
  ['/profile/groups/:id/settings', 'mfe-account',   'group-admin', 'profile', 'padded', 'profile/groups'],
  ['/profile/groups',              'mfe-account',   'signed-in',   'profile', 'padded', 'profile/groups'],
  ['/profile',                     'mfe-account',   'signed-in',   'profile', 'padded', 'profile'],
  ['/outbox',                      'mfe-account',   'public',      'full',    'padded', 'landing'],
  ['/add-ice-thickness',           'mfe-manage',    'signed-in',   'full',    'padded', 'landing'],
  ['/admin',                       'mfe-manage',    'site-admin',  'full',    'padded', 'admin'],
  ['/support-{product}',           'mfe-support',   'public',      'console', 'flush',  'support'],
  ['/legal',                       'mfe-support',   'public',      'full',    'padded', 'legal'],
  ['/privacy',                     'mfe-support',   'public',      'full',    'padded', 'privacy'],
];

export const ROUTES: readonly RouteRule[] = ROWS.map(
  ([prefix, remote, access, layout, padding, menuKey]) => ({
    prefix,
    remote,
    access,
    layout,
    padded: padding === 'padded',
    menuKey,
  }),
);

/** First segments under which the server answers with something other than the shell's page. */
const SERVER_SEGMENTS = [
  'auth',
  'api',
  'assets',
  'basemap',
  'brand',
  'data',
  'erddap',
  'healthz',
  'readyz',
  'metrics',
  'remotes',
  'remotes.json',
  'site.json',
  'service-worker.js',
  'favicon.ico',
  'robots.txt',
];

/** First segments that the shell or the server answers itself. */
const OWN_SEGMENTS = ['platforms', 'login', 'index.html', ...SERVER_SEGMENTS];

export function pathSegments(path: string): string[] {
  return path.split('/').filter(Boolean);
}

export function isServerPath(path: string): boolean {
  return SERVER_SEGMENTS.includes(pathSegments(path)[0] ?? '');
}

/** False for a path whose percent-encoding is broken, as that of a link that was cut short may be. */
export function isWellEncoded(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

export function matchRoute(pathname: string, productSlug: string): RouteRule | undefined {
  if (!isWellEncoded(pathname)) return undefined;

  const segments = pathSegments(pathname.toLowerCase());

  return ROUTES.find((rule) =>
    pathSegments(rule.prefix.replace('{product}', productSlug)).every((wanted, index) =>
      wanted.startsWith(':') ? index < segments.length : wanted === segments[index],
    ),
  );
}

/** `/{pid}` opens a platform, so its id may not equal a top-level route, under any brand. */
export function isReservedPlatformId(id: string): boolean {
  const segment = id.toLowerCase();

  return (
    OWN_SEGMENTS.includes(segment) ||
    segment.startsWith('support-') ||
    ROUTES.some((rule) => pathSegments(rule.prefix)[0] === segment)
  );
}
