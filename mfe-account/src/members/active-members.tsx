import type { Member } from '@tern/shared/contract';
import { SearchField, SortMenu } from '@tern/shared/page';
import { Flex } from '@tern/shared/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { MEMBER_SORTS, SORT_LABELS, arrangeMembers, type MemberSort } from './arrange';
import { PersonRow, Rows } from './rows';

export interface ActiveMembersProps {
  members: readonly Member[];
  /** Stands at the end of the filter. */
  action?: ReactNode;
  /** The end of a member's row. */
  children: (member: Member) => ReactNode;
}

/** A list of members, with its search box and sort. */
export function ActiveMembers({ members, action, children }: ActiveMembersProps): ReactElement {
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState<MemberSort>('name_asc');
  const empty =
    members.length > 0 ? `No member matches “${search.trim()}”.` : 'This group has no members yet.';

  return (
    <>
      <Flex gap={2} flexWrap="wrap" justifyContent="flex-end">
        <SearchField
          flex={action ? '1 1 240px' : '1 1 0'}
          minW={0}
          label="Search Members"
          value={search}
          onSearch={setSearch}
        />
        {action}
        <SortMenu sorts={MEMBER_SORTS} labels={SORT_LABELS} value={sort} onChange={setSort} />
      </Flex>
      <Rows empty={empty}>
        {arrangeMembers(members, search, sort).map((member) => (
          <PersonRow key={member.user_organization_id} member={member}>
            {children(member)}
          </PersonRow>
        ))}
      </Rows>
    </>
  );
}
