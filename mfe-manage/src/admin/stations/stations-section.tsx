import type { FeedStation } from '@tern/shared/contract';
import { ADMIN_PAGE_SIZE, links, matchesSearch } from '@tern/shared/domain';
import { SearchField, pageOf, useAddressState } from '@tern/shared/page';
import { callApi, privateQuery, useQuery } from '@tern/shared/runtime';
import { Button, Link } from '@tern/shared/ui';
import { RadioTower } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { feedLabel } from '../feeds/health';
import { useConfirmedChange, type Question } from '../parts/confirm-change';
import { Loaded } from '../parts/loaded';
import { PagedRows } from '../parts/paged-rows';
import { Row, RowNote, RowTitle } from '../parts/rows';
import { SectionHead } from '../parts/section-head';
import { useTimeText } from '../parts/use-time-text';
import { GiveDialog, STATIONS_PATH } from './give-dialog';

const takingBack = ({ platform_id, platform_name, organization_name }: FeedStation): Question => ({
  title: `Take ${platform_name} back?`,
  consequence: `${organization_name} can no longer manage it, and its ingest keys are revoked. The group's edits stay, hidden parameters among them.`,
  confirmLabel: 'Take back',
  isDestructive: true,
  send: () => callApi('DELETE', `${STATIONS_PATH}/${platform_id}/owner`),
  done: `${platform_name} is back with its feed.`,
});

export function StationsSection(): ReactElement {
  const call = useQuery(privateQuery<FeedStation[]>(STATIONS_PATH));
  const [query, change] = useAddressState();
  const [confirmation, ask] = useConfirmedChange();
  const [giving, setGiving] = useState<FeedStation>();
  const time = useTimeText();
  const search = query.get('q') ?? '';

  const matches = (one: FeedStation): boolean =>
    matchesSearch(search, [one.platform_name, one.org_platform_id, one.organization_name]);

  const row = (station: FeedStation): ReactElement => {
    const { platform_name: name, organization_name: owner, given_at } = station;

    return (
      <Row
        key={station.platform_id}
        actions={
          <>
            {given_at && (
              <Button aria-label={`Take back ${name}`} onClick={() => ask(takingBack(station))}>
                Take back
              </Button>
            )}
            <Button aria-label={`Give to a group: ${name}`} onClick={() => setGiving(station)}>
              Give to a group
            </Button>
          </>
        }
      >
        <RowTitle>
          <Link to={links.platform(station.obs_dataset_id)}>{name}</Link>
        </RowTitle>
        <RowNote>
          {station.org_platform_id} · {feedLabel(station.feed)} ·{' '}
          {given_at ? `Given to ${owner} on ${time.date(given_at)}` : owner}
        </RowNote>
      </Row>
    );
  };

  return (
    <>
      <SectionHead
        title="Feed Stations"
        hint="Give a station to the group that runs it, so that they can manage it here."
      >
        <SearchField
          flex="1 1 auto"
          w="260px"
          label="Search stations"
          placeholder="Name, id or owner"
          value={search}
          onSearch={(q) => change({ q: q || null })}
        />
      </SectionHead>
      <Loaded name="The stations" call={call}>
        {(all) => (
          <PagedRows
            label="Stations"
            nothing={search ? 'No station matches' : 'No feed has brought a station'}
            icon={!search && <RadioTower />}
            page={pageOf(all.filter(matches), query.get('page'), ADMIN_PAGE_SIZE)}
            onChange={change}
          >
            {row}
          </PagedRows>
        )}
      </Loaded>
      {confirmation}
      {giving && <GiveDialog station={giving} onClose={() => setGiving(undefined)} />}
    </>
  );
}
