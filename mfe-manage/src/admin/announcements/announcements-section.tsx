import type { Announcement } from '@tern/shared/contract';
import { ADMIN_PAGE_SIZE } from '@tern/shared/domain';
import { pageOf, useAddressState } from '@tern/shared/page';
import { callApi, privateQuery, useClock, useQuery } from '@tern/shared/runtime';
import { Button } from '@tern/shared/ui';
import { Megaphone, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useConfirmedChange, type Question } from '../parts/confirm-change';
import { Loaded } from '../parts/loaded';
import { PagedRows } from '../parts/paged-rows';
import { PeriodStatus, type Period } from '../parts/period-status';
import { Row, RowNote, RowTitle } from '../parts/rows';
import { SectionHead } from '../parts/section-head';
import { useTimeText } from '../parts/use-time-text';
import { AnnouncementDialog, LEVEL_LABELS } from './announcement-dialog';
import { useOwnBrand } from './brand-field';

const PATH = 'v1/announcements';

function periodOf({ begin_time, expiration_time }: Announcement, nowMs: number): Period {
  if (Date.parse(begin_time) > nowMs) return 'scheduled';
  return Date.parse(expiration_time) > nowMs ? 'showing' : 'expired';
}

const expiry = ({ announcement_id, announcement_title }: Announcement): Question => ({
  title: `Expire “${announcement_title}”?`,
  consequence: 'It leaves every bell now, and stays in the history.',
  confirmLabel: 'Expire now',
  send: () => callApi('POST', `${PATH}/${announcement_id}/expire`),
  done: 'The announcement has expired.',
});

const removal = ({ announcement_id, announcement_title }: Announcement): Question => ({
  title: `Delete “${announcement_title}”?`,
  consequence: 'It goes for good, from the history too.',
  confirmLabel: 'Delete',
  isDestructive: true,
  send: () => callApi('DELETE', `${PATH}/${announcement_id}`),
  done: 'The announcement is deleted.',
});

export function AnnouncementsSection(): ReactElement {
  const call = useQuery(privateQuery<Announcement[]>(`${PATH}/all`));
  const [query, change] = useAddressState();
  const [confirmation, ask] = useConfirmedChange();
  const [editing, setEditing] = useState<{ announcement?: Announcement }>();
  const brand = useOwnBrand();
  const time = useTimeText();
  // The clock ticks slowly, and what was saved a moment ago has begun.
  const nowMs = Math.max(useClock().nowSeconds * 1000, call.dataUpdatedAt);

  const row = (announcement: Announcement): ReactElement => {
    const { announcement_title: title, nest_organization_id: brandId } = announcement;
    const period = periodOf(announcement, nowMs);
    const only = brandId === brand.id ? brand.name : `the brand of organization ${brandId}`;

    return (
      <Row
        key={announcement.announcement_id}
        status={<PeriodStatus period={period} />}
        actions={
          <>
            {period === 'showing' && (
              <Button aria-label={`Expire ${title}`} onClick={() => ask(expiry(announcement))}>
                Expire
              </Button>
            )}
            <Button aria-label={`Edit ${title}`} onClick={() => setEditing({ announcement })}>
              Edit
            </Button>
            <Button
              shape="icon"
              aria-label={`Delete ${title}`}
              onClick={() => ask(removal(announcement))}
            >
              <Trash2 size={16} />
            </Button>
          </>
        }
      >
        <RowTitle>{title}</RowTitle>
        <RowNote>
          {LEVEL_LABELS[announcement.announcement_level]} ·{' '}
          {brandId === null ? 'All brands' : `Only ${only}`}
        </RowNote>
        <RowNote>
          {time.dated(announcement.begin_time)} to {time.dated(announcement.expiration_time)}
        </RowNote>
      </Row>
    );
  };

  return (
    <>
      <SectionHead title="Announcements" hint="Each shows in everyone's bell, and pops up once.">
        <Button variant="primary" onClick={() => setEditing({})}>
          <Plus size={16} /> New announcement
        </Button>
      </SectionHead>
      <Loaded name="The announcements" call={call}>
        {(all) => (
          <PagedRows
            label="Announcements"
            nothing="There are no announcements"
            icon={<Megaphone />}
            page={pageOf(all, query.get('page'), ADMIN_PAGE_SIZE)}
            onChange={change}
          >
            {row}
          </PagedRows>
        )}
      </Loaded>
      {confirmation}
      {editing && <AnnouncementDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
