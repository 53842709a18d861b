import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { VISITOR, visibleTo } from '../access';
import { PARAMETER_COLUMNS } from '../parameters';

/** `isInsider` for each row of a query that joins `users` and `platforms`. */
export const USER_IS_INSIDER: RawBuilder<SqlBool> = sql`(users.role = 'admin' or exists (
  select from memberships
  where memberships.user_id = users.user_id
    and memberships.organization_id = platforms.organization_id
    and organization_role is not null and deleted_at is null))`;

/** The visibility rule for each row of a query that also joins `parameters`. */
export const USER_SEES_PARAMETER: RawBuilder<SqlBool> = sql`
  (${visibleTo(VISITOR, PARAMETER_COLUMNS)} or ${USER_IS_INSIDER})`;
