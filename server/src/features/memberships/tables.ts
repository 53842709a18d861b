import type { Membership } from '@tern/shared/contract';
import type { Generated, Selectable } from 'kysely';
import type { GroupRole, Tables } from '../../infra/database';

declare module '../../infra/database/tables' {
  interface Tables {
    invitations: {
      invitation_id: Generated<number>;
      organization_id: number;
      /** In lower case. */
      email: string;
      organization_role: GroupRole;
      inviter_user_id: number | null;
      sent_at: Date;
      expires_at: Date;
    };
  }
}

export type MembershipRow = Selectable<Tables['memberships']>;

export function toMembership(row: MembershipRow): Membership {
  return {
    user_organization_id: row.user_organization_id,
    organization_id: row.organization_id,
    user_id: row.user_id,
    organization_role: row.organization_role,
    pending_organization_role: row.pending_organization_role,
    deleted_at: row.deleted_at?.toISOString() ?? null,
  };
}
