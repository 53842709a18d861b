import type { Db, GroupRole } from '../../infra/database';

/** Who is asking. Every read takes one. */
export interface Viewer {
  kind: 'visitor' | 'user' | 'operator' | 'ingest-key';
  userId: number | null;
  isSiteAdmin: boolean;
  /** By organisation id. Pending and archived memberships give no role. */
  roles: ReadonlyMap<number, GroupRole>;
  /** The session of the built-in provider that the token belongs to. */
  sessionId?: string;
  /** A key has no role: it only sends data for its own platform. */
  ingestKey?: { id: number; obsDatasetId: number };
}

export const VISITOR: Viewer = {
  kind: 'visitor',
  userId: null,
  isSiteAdmin: false,
  roles: new Map(),
};

/** The holder of the operator token, and the server's own feeds and jobs. */
export const OPERATOR: Viewer = { ...VISITOR, kind: 'operator', isSiteAdmin: true };

const RANKS: Record<GroupRole, number> = { member: 1, contributor: 2, admin: 3 };

/** Whether the viewer has this role, or a higher one. A site admin has them all. */
export function hasRole(viewer: Viewer, organizationId: number, role: GroupRole): boolean {
  const held = viewer.roles.get(organizationId);

  return viewer.isSiteAdmin || (held !== undefined && RANKS[held] >= RANKS[role]);
}

export async function loadViewer(db: Db, userId: number): Promise<Viewer | undefined> {
  const rows = await db
    .selectFrom('users')
    .leftJoin('memberships', (join) =>
      join.onRef('memberships.user_id', '=', 'users.user_id').on('deleted_at', 'is', null),
    )
    .select(['role', 'organization_id', 'organization_role'])
    .where('users.user_id', '=', userId)
    .execute();
  if (!rows[0]) return undefined;

  const roles = rows.flatMap(({ organization_id: id, organization_role: role }) =>
    id !== null && role !== null ? [[id, role] as const] : [],
  );
  return { kind: 'user', userId, isSiteAdmin: rows[0].role === 'admin', roles: new Map(roles) };
}
