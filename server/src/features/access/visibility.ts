import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { hasRole, type Viewer } from './viewer';

export interface VisibilityColumns {
  /** The column that holds the owning group's id, such as `platforms.organization_id`. */
  owner: string;
  /** When reading parameters: the column that hides one, such as `parameters.hide_in_ui`. */
  hidden?: string;
  /** When reading data: true where it was collected in testing. */
  testing?: Expression<SqlBool>;
}

/** Whether the viewer sees all that a group has: unverified, hidden and testing. */
export function isInsider(viewer: Viewer, organizationId: number): boolean {
  return hasRole(viewer, organizationId, 'member');
}

/** Whether the viewer sees just what a visitor does, and so may be answered from a shared cache. */
export function seesOnlyPublic(viewer: Viewer): boolean {
  return !viewer.isSiteAdmin && viewer.roles.size === 0;
}

/**
 * The one visibility rule, as a condition. A group's members and site admins see all that it
 * has. Everyone else sees only a verified group's, less hidden parameters and testing data.
 */
export function visibleTo(viewer: Viewer, columns: VisibilityColumns): RawBuilder<SqlBool> {
  if (viewer.isSiteAdmin) return sql<SqlBool>`true`;

  const owner = sql.ref(columns.owner);
  const isPublic = sql.join(
    [
      sql`${owner} in (
        select verified.organization_id from organizations verified
        where verified.verified_at is not null)`,
      ...(columns.hidden ? [sql`not ${sql.ref(columns.hidden)}`] : []),
      ...(columns.testing ? [sql`not (${columns.testing})`] : []),
    ],
    sql` and `,
  );

  return viewer.roles.size === 0
    ? sql<SqlBool>`(${isPublic})`
    : sql<SqlBool>`(${owner} = any(${[...viewer.roles.keys()]}) or (${isPublic}))`;
}
