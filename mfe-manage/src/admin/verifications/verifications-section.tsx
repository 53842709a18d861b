import { decideVerification, verificationsQuery } from '@tern/shared/api';
import type { GroupVerification } from '@tern/shared/contract';
import { ADMIN_PAGE_SIZE, links, matchesSearch } from '@tern/shared/domain';
import { SearchField, pageOf, useAddressState } from '@tern/shared/page';
import { useQuery } from '@tern/shared/runtime';
import { Button, EmptyState, Link } from '@tern/shared/ui';
import { BadgeCheck, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useConfirmedChange } from '../parts/confirm-change';
import { Loaded } from '../parts/loaded';
import { PagedRows } from '../parts/paged-rows';
import { Row, RowNote, RowTitle, Status } from '../parts/rows';
import { SectionHead } from '../parts/section-head';
import { holdings } from './holdings';
import { namesakeWarning } from './namesakes';
import { ReasonDialog, type Denial } from './reason-dialog';
import { RequestCard } from './request-card';

const isWaiting = (group: GroupVerification): boolean => !!group.requested_at && !group.verified_at;

export function VerificationsSection(): ReactElement {
  const call = useQuery(verificationsQuery());
  const [query, change] = useAddressState();
  const [confirmation, ask] = useConfirmedChange();
  const [denial, setDenial] = useState<Denial>();
  const search = query.get('q') ?? '';

  const warningOf = (group: GroupVerification): string | undefined =>
    namesakeWarning(group, call.data ?? []);

  const verify = (group: GroupVerification): void =>
    ask({
      title: `Verify ${group.name}?`,
      consequence: `It has ${holdings(group)}. All that it holds or adds becomes public at once. ${warningOf(group) ?? ''}`,
      confirmLabel: 'Verify group',
      send: () => decideVerification(group.organization_id, { decision: 'verified' }),
      done: `${group.name} is verified.`,
    });

  const request = (group: GroupVerification): ReactElement => (
    <RequestCard key={group.organization_id} group={group} warning={warningOf(group)}>
      <Button variant="primary" onClick={() => verify(group)}>
        <BadgeCheck size={16} /> Verify
      </Button>
      <Button onClick={() => setDenial({ group, decision: 'declined' })}>Decline</Button>
    </RequestCard>
  );

  const row = (group: GroupVerification): ReactElement => {
    const { organization_id, name, verified_at, note } = group;
    const verb = verified_at ? 'Withdraw' : 'Verify';

    return (
      <Row
        key={organization_id}
        status={
          <Status color={verified_at ? 'pass' : 'neutral'}>
            {verified_at ? 'Verified' : 'Not verified'}
          </Status>
        }
        actions={
          <Button
            aria-label={`${verb} ${name}`}
            onClick={() =>
              verified_at ? setDenial({ group, decision: 'withdrawn' }) : verify(group)
            }
          >
            {verb}
          </Button>
        }
      >
        <RowTitle>
          <Link to={links.group(organization_id)}>{name}</Link>
        </RowTitle>
        <RowNote>Has {holdings(group)}</RowNote>
        {note && <RowNote>Last answer: {note}</RowNote>}
      </Row>
    );
  };

  return (
    <>
      <SectionHead
        title="Verification Requests"
        hint="A group's platforms and datasets are public only once it is verified."
      />
      <Loaded name="The groups" call={call}>
        {(groups) => (
          <>
            {groups.filter(isWaiting).map(request)}
            {!groups.some(isWaiting) && (
              <EmptyState layerStyle="card" icon={<BadgeCheck />} title="No group is waiting" />
            )}

            <SectionHead title="Other Groups">
              <SearchField
                flex={1}
                label="Search groups"
                value={search}
                onSearch={(q) => change({ q: q || null })}
              />
            </SectionHead>
            <PagedRows
              label="Other groups"
              nothing={search ? 'No group matches' : 'There are no other groups'}
              icon={!search && <Users />}
              page={pageOf(
                groups.filter((one) => !isWaiting(one) && matchesSearch(search, [one.name])),
                query.get('page'),
                ADMIN_PAGE_SIZE,
              )}
              onChange={change}
            >
              {row}
            </PagedRows>
          </>
        )}
      </Loaded>
      {confirmation}
      {denial && <ReasonDialog {...denial} onClose={() => setDenial(undefined)} />}
    </>
  );
}
