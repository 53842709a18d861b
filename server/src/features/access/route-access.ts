import { idParam } from '@tern/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { Db, GroupRole } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { App } from '../../infra/http';
import { authenticate, type Authenticator } from './authenticate';
import { VISITOR, hasRole, type Viewer } from './viewer';
import { visibleTo } from './visibility';

const ID_COLUMNS = { platform: 'platform_id', 'obs-dataset': 'obs_dataset_id' } as const;
type Owned = keyof typeof ID_COLUMNS;

/** A role in the group that the path's `:id` names, or that owns it. A dataset's keys may be let in too. */
type RoleAccess = { role: GroupRole } & (
  | { of: Owned | 'parameter' | 'organization'; ingestKey?: never }
  | { of: 'obs-dataset'; ingestKey: true }
);

/** Who may call a route. */
export type RouteAccess = 'public' | 'signed-in' | 'site-admin' | 'operator' | RoleAccess;

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: RouteAccess;
  }

  interface FastifyRequest {
    /** Set under /api. Pages hold only what a visitor may see. */
    viewer: Viewer;
  }
}

export const ROLE_HOLDERS: Record<GroupRole, string> = {
  member: 'members',
  contributor: 'contributors and admins',
  admin: 'admins',
};

export function requireRole(viewer: Viewer, organizationId: number, role: GroupRole): void {
  if (hasRole(viewer, organizationId, role)) return;

  throw new HttpProblem(403, `Only the ${ROLE_HOLDERS[role]} of the owning group may do this.`);
}

/** What the viewer may not see is answered just as what does not exist. */
export function notFound(what: Owned | 'parameter' | 'group', id: number): HttpProblem {
  return new HttpProblem(404, `There is no ${what.replace('-', ' ')} with the id ${id}.`);
}

function pathId(request: FastifyRequest): number {
  const { data: id } = idParam.safeParse((request.params as { id?: string }).id);
  if (id === undefined) throw new HttpProblem(400, 'id: must be a whole number above 0');

  return id;
}

async function parameterOwner(db: Db, request: FastifyRequest): Promise<number> {
  const id = pathId(request);
  const columns = { owner: 'platforms.organization_id', hidden: 'parameters.hide_in_ui' };
  const parameter = await db
    .selectFrom('parameters')
    .innerJoin('platforms', 'platforms.platform_id', 'parameters.platform_id')
    .select('organization_id')
    .where('parameter_id', '=', id)
    .where(visibleTo(request.viewer, columns))
    .executeTakeFirst();
  if (!parameter) throw notFound('parameter', id);

  return parameter.organization_id;
}

async function ownerOf(
  db: Db,
  request: FastifyRequest,
  what: Owned | 'parameter',
): Promise<number> {
  if (what === 'parameter') return parameterOwner(db, request);

  const id = pathId(request);
  const platform = await db
    .selectFrom('platforms')
    .select('organization_id')
    .where(ID_COLUMNS[what], '=', id)
    .where(visibleTo(request.viewer, { owner: 'platforms.organization_id' }))
    .executeTakeFirst();
  if (!platform) throw notFound(what, id);

  return platform.organization_id;
}

async function namedGroup(db: Db, request: FastifyRequest): Promise<number> {
  const id = pathId(request);
  const group = await db
    .selectFrom('organizations')
    .select('organization_id')
    .where('organization_id', '=', id)
    .executeTakeFirst();
  if (!group) throw notFound('group', id);

  return id;
}

async function authorize(db: Db, request: FastifyRequest, access: RouteAccess): Promise<void> {
  const { viewer } = request;
  if (access === 'public') return;

  if (viewer.kind === 'visitor') {
    throw new HttpProblem(401, 'This call needs the header Authorization: Bearer TOKEN.');
  }
  if (viewer.ingestKey) {
    const { obsDatasetId } = viewer.ingestKey;
    if (typeof access === 'object' && access.ingestKey && pathId(request) === obsDatasetId) return;

    throw new HttpProblem(
      403,
      `This ingest key may only push readings and import files for the obs dataset ${obsDatasetId}.`,
    );
  }
  if (access === 'site-admin' && !viewer.isSiteAdmin) {
    throw new HttpProblem(403, 'Only site admins may do this.');
  }
  if (access === 'operator' && viewer.kind !== 'operator') {
    throw new HttpProblem(403, 'Only the operator token may do this.');
  }
  if (typeof access === 'object') {
    const { of, role } = access;
    const owner = of === 'organization' ? namedGroup(db, request) : ownerOf(db, request, of);

    requireRole(viewer, await owner, role);
  }
}

/** Stops the start at a route that declares nothing, or declares what nothing would enforce. */
export function requireDeclaredAccess(app: App): void {
  app.addHook('onRoute', ({ method, url, config }) => {
    // A browser's preflight never carries credentials.
    if (method === 'OPTIONS') return;

    const route = `The route ${String(method)} ${url}`;
    if (!config?.access) throw new Error(`${route} does not declare who may call it.`);
    if (config.access !== 'public' && !url.startsWith('/api/')) {
      throw new Error(`${route} is outside /api, where nobody is signed in.`);
    }
  });
}

/** Runs before the body is read, so that a stranger cannot make the server parse one. */
export function enforceAccess(api: App, db: Db, authenticators: Authenticator[]): void {
  api.decorateRequest('viewer');

  api.addHook('onRequest', async (request) => {
    // Only the answer to an unknown path has no declaration.
    const access = request.routeOptions.config.access ?? 'public';
    const viewer = await authenticate(request, authenticators);

    request.viewer = viewer.ingestKey && access === 'public' ? VISITOR : viewer;
    await authorize(db, request, access);
  });
}
