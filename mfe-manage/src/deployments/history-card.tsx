import { platformEventsQuery, removePlatformEvent } from '@tern/shared/api';
import type { PlatformEventRecord } from '@tern/shared/contract';
import { formatTime, type CollectionStatus } from '@tern/shared/domain';
import { CompactPager, pageOf, useAddressState } from '@tern/shared/page';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { Button, EmptyState, ErrorState, Flex, Loading, Span, Text, chakra } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Card } from '../console/card';
import { CardTable, fromWidth } from '../console/card-table';
import { EventIcon } from '../console/event-icon';
import type { TabProps } from '../console/tab-props';
import { useChange } from '../console/use-change';
import { EVENT_LABELS, secondsOf } from './choices';

const PAGE_SIZE = 6;
const WIDE_ONLY = fromWidth(520);

const STATUSES: Record<CollectionStatus, string> = {
  active: 'Active',
  inactive: 'Inactive',
  testing: 'Testing',
};

export function HistoryCard({ platform, access }: TabProps): ReactElement {
  const { timeZone } = usePreferences();
  const [query, changeQuery] = useAddressState();
  const { data: events, error, refetch } = useQuery(platformEventsQuery(platform.platform_id));
  const [doomed, setDoomed] = useState<PlatformEventRecord>();
  const removal = useChange((id: number) => removePlatformEvent(platform.platform_id, id));

  const page = pageOf(events ?? [], query.get('page'), PAGE_SIZE);
  const current = platform.obs_dataset_platform_assignment.platform.platform_event;
  const dateOf = (event: PlatformEventRecord): string =>
    formatTime(secondsOf(event), timeZone, 'dated');
  const nameOf = (event: PlatformEventRecord): string =>
    `${EVENT_LABELS[event.event]}, ${dateOf(event)}`;
  const stateOf = (event: PlatformEventRecord): string | false => {
    if (event.platform_event_id === current?.platform_event_id) return 'Current';
    return (!current || secondsOf(event) > secondsOf(current)) && 'Scheduled';
  };

  return (
    <Card
      title="Event History"
      hint="Each reading takes the collection status that held at its time"
      aside={page.count > 1 && <CompactPager page={page} onChange={changeQuery} />}
    >
      {!events && !error && <Loading />}
      {!events && error && (
        <ErrorState
          title="The events could not be loaded"
          error={error}
          onRetry={() => void refetch()}
        />
      )}
      {events?.length === 0 && <EmptyState title="No events yet" />}
      {page.total > 0 && (
        <CardTable label="Event History">
          <thead>
            <tr>
              <th>Event</th>
              <th>Date</th>
              <chakra.th css={WIDE_ONLY}>Collection status</chakra.th>
              <chakra.th css={WIDE_ONLY}>Description</chakra.th>
              {access.canContribute && (
                <th>
                  <Span srOnly>Actions</Span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {page.items.map((event) => (
              <tr key={event.platform_event_id}>
                <th scope="row">
                  <Flex alignItems="center" gap={1.5} fontWeight={600}>
                    <EventIcon event={event.event} /> {EVENT_LABELS[event.event]}
                  </Flex>
                  <Text pl={5} textStyle="fine" color="muted" fontWeight={500}>
                    {stateOf(event)}
                  </Text>
                </th>
                <chakra.td whiteSpace={{ xl: 'nowrap' }}>{dateOf(event)}</chakra.td>
                <chakra.td css={WIDE_ONLY}>{STATUSES[event.collection_status]}</chakra.td>
                <chakra.td css={WIDE_ONLY} color="muted" overflowWrap="anywhere">
                  {event.description ?? '–'}
                </chakra.td>
                {access.canContribute && (
                  <td data-number>
                    <Button
                      variant="ghost"
                      shape="icon"
                      aria-label={`Remove ${nameOf(event)}`}
                      onClick={() => setDoomed(event)}
                    >
                      <Trash2 size={16} />
                    </Button>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </CardTable>
      )}

      {doomed && (
        <ConfirmDialog
          title="Remove this event?"
          confirmLabel="Remove Event"
          isDestructive
          onConfirm={() => removal.mutateAsync(doomed.platform_event_id)}
          onClose={() => setDoomed(undefined)}
        >
          {nameOf(doomed)} leaves the history. The readings that it covered take the status of the
          event before it
          {doomed.collection_status !== 'active' && ', which may put them on public view'}.
        </ConfirmDialog>
      )}
    </Card>
  );
}
