/** From the highest permission to the lowest. */
export const GROUP_ROLES = ['admin', 'contributor', 'member'] as const;
export type GroupRoleName = (typeof GROUP_ROLES)[number];

export const ROLE_LABELS: Record<GroupRoleName, string> = {
  admin: 'Administrator',
  contributor: 'Contributor',
  member: 'Member',
};

/** 'an administrator', 'a member'. */
export function roleInSentence(role: GroupRoleName): string {
  return `${role === 'admin' ? 'an' : 'a'} ${ROLE_LABELS[role].toLowerCase()}`;
}

interface Standing {
  organization_role: GroupRoleName | null;
  pending_organization_role: GroupRoleName | null;
  deleted_at: Date | string | null;
}

/** A pending or an archived membership gives no role. */
export function activeRole(membership: Standing | undefined): GroupRoleName | null {
  return membership && !membership.deleted_at ? membership.organization_role : null;
}

export function isPendingMember(membership: Standing | undefined): boolean {
  return Boolean(membership?.pending_organization_role && !membership.deleted_at);
}

export function isArchivedMember(membership: Standing): boolean {
  return Boolean(membership.organization_role && membership.deleted_at);
}
