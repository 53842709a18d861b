import type { Member } from '@tern/shared/contract';
import { GROUP_ROLES, compareText, matchesSearch } from '@tern/shared/domain';

export const MEMBER_SORTS = ['name_asc', 'name_desc', 'permission_desc', 'permission_asc'] as const;
export type MemberSort = (typeof MEMBER_SORTS)[number];

export const SORT_LABELS: Record<MemberSort, string> = {
  name_asc: 'Name A-Z',
  name_desc: 'Name Z-A',
  permission_desc: 'Permission Highest to Lowest',
  permission_asc: 'Permission Lowest to Highest',
};

type Order = (a: Member, b: Member) => number;

const rank = (member: Member): number => GROUP_ROLES.indexOf(member.organization_role ?? 'member');
const byName: Order = (a, b) => compareText(a.name, b.name);

const ORDERS: Record<MemberSort, Order> = {
  name_asc: byName,
  name_desc: (a, b) => byName(b, a),
  permission_desc: (a, b) => rank(a) - rank(b) || byName(a, b),
  permission_asc: (a, b) => rank(b) - rank(a) || byName(a, b),
};

export function arrangeMembers(
  members: readonly Member[],
  search: string,
  sort: MemberSort,
): Member[] {
  return members
    .filter(({ name, user }) => matchesSearch(search, [name, user.user_metadata.email]))
    .sort(ORDERS[sort]);
}
