import type { ChangeKind } from '@tern/shared/domain';
import type { RouteAccess } from '../access';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** False keeps a call out of the change log: it is private, a reading, or changes nothing. */
    isLogged?: false;
  }
}

/** By the segments of a path. The last one that is listed decides. */
const KINDS: Record<string, ChangeKind> = {
  organizations: 'groups',
  'user-organizations': 'members',
  'join-requests': 'members',
  invitations: 'members',
  leave: 'members',
  platforms: 'platforms',
  'obs-datasets': 'platforms',
  parameters: 'parameters',
  'bad-ranges': 'parameters',
  'qartod-overrides': 'parameters',
  datasets: 'datasets',
  imports: 'imports',
  'import-settings': 'imports',
  'ingest-keys': 'keys',
  announcements: 'announcements',
  accounts: 'roles',
  'featured-businesses': 'businesses',
};

/** A call that is open to anyone signed in is logged only if it is about something shared. */
const SHARED: ChangeKind[] = ['groups', 'members', 'platforms', 'parameters', 'datasets'];

export function kindOf(path: string): ChangeKind {
  if (/^\/v\d\/(feeds|forecast|bathymetry)\b/.test(path)) return 'feeds';
  if (/^\/v\d\/ice\b/.test(path)) return 'ice';

  return path.split('/').reduce<ChangeKind>((kind, segment) => KINDS[segment] ?? kind, 'other');
}

export interface Route {
  method: string;
  /** As declared, without `/api`. */
  path: string;
  access?: RouteAccess;
  isLogged?: false;
}

export function isLoggedRoute({ method, path, access = 'public', isLogged }: Route): boolean {
  if (['GET', 'HEAD', 'OPTIONS'].includes(method)) return false;
  if (isLogged === false || access === 'public') return false;

  return access !== 'signed-in' || SHARED.includes(kindOf(path));
}
