import { useUser } from '@tern/shared/api';
import type { FoundAccount, FoundAccounts } from '@tern/shared/contract';
import { counted } from '@tern/shared/domain';
import { SearchField, useAddressState } from '@tern/shared/page';
import { callApi } from '@tern/shared/runtime';
import { Button, Segmented, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { useConfirmedChange, type Question } from '../parts/confirm-change';
import { Loaded } from '../parts/loaded';
import { PagedRows } from '../parts/paged-rows';
import { Row, RowNote, RowTitle, Status } from '../parts/rows';
import { SectionHead } from '../parts/section-head';
import { useServedList } from '../parts/use-served-list';
import { useTimeText } from '../parts/use-time-text';

const ROLES = [
  { value: 'all', label: 'Everyone' },
  { value: 'admin', label: 'Site admins' },
] as const;

function roleQuestion(account: FoundAccount, isSelf: boolean): Question {
  const { user_id, name, email, email_verified } = account;
  const role = account.role === 'admin' ? 'user' : 'admin';
  const send = (): Promise<unknown> =>
    callApi('PUT', 'v1/accounts/role', { body: { user_id, role } });

  if (role === 'admin') {
    return {
      title: `Make ${name} a site admin?`,
      consequence: `${email_verified ? email : 'This account, which has no verified email address,'} will be able to see and change every group, platform and role on this site.`,
      confirmLabel: 'Make site admin',
      done: `${name} is now a site admin.`,
      send,
    };
  }

  return {
    title: isSelf ? 'Stop being a site admin?' : `Remove ${name} as a site admin?`,
    consequence: isSelf
      ? 'You will lose this page at once. Only another site admin can bring you back.'
      : 'They keep their account, and their roles in groups.',
    confirmLabel: 'Remove site admin',
    isDestructive: true,
    done: `${name} is no longer a site admin.`,
    send,
  };
}

export function UsersSection(): ReactElement {
  const [query] = useAddressState();
  const role = query.get('role') === 'admin' ? 'admin' : undefined;
  const { call, page, search, change } = useServedList<FoundAccounts>('v1/accounts/search', {
    role,
  });
  const [confirmation, ask] = useConfirmedChange();
  const ownId = useUser()?.user_id;
  const time = useTimeText();

  const row = (account: FoundAccount): ReactElement => {
    const { user_id, name, email, email_verified, preferred_username, groups } = account;
    const isAdmin = account.role === 'admin';
    const verb = isAdmin ? 'Remove site admin' : 'Make site admin';
    const address = email && (email_verified ? email : `${email} (not verified)`);

    return (
      <Row
        key={user_id}
        status={isAdmin && <Status color="primary">Site admin</Status>}
        actions={
          <Button
            aria-label={`${verb}: ${name}`}
            onClick={() => ask(roleQuestion(account, user_id === ownId))}
          >
            {verb}
          </Button>
        }
      >
        <RowTitle>
          {name} {user_id === ownId && <Span fontWeight={400}>(you)</Span>}
        </RowTitle>
        <RowNote>
          {[preferred_username, address, `joined ${time.date(account.created_at)}`]
            .filter((part) => part && part !== name)
            .join(' · ')}
        </RowNote>
        {groups.length > 0 && <RowNote>Groups: {groups.join(', ')}</RowNote>}
      </Row>
    );
  };

  return (
    <>
      <SectionHead
        title="Users and Roles"
        hint={`${page ? `${counted(page.total, 'account')}. ` : ''}The site always keeps one site admin.`}
      >
        <SearchField
          flex="1 1 auto"
          w="260px"
          label="Search users"
          placeholder="Name or email"
          value={search}
          onSearch={(q) => change({ q: q || null })}
        />
        <Segmented
          flex="1 0 auto"
          label="Role"
          options={ROLES}
          value={role ?? 'all'}
          onChange={(value) => change({ role: value === 'all' ? null : value })}
        />
      </SectionHead>
      <Loaded name="The users" call={call}>
        {() => (
          <PagedRows label="Users" nothing="No user matches" page={page} onChange={change}>
            {row}
          </PagedRows>
        )}
      </Loaded>
      {confirmation}
    </>
  );
}
