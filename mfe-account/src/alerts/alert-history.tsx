import { alertEventsQuery } from '@tern/shared/api';
import type { AlertEvent } from '@tern/shared/contract';
import { useQuery } from '@tern/shared/runtime';
import {
  Box,
  Button,
  EmptyState,
  ErrorState,
  Flex,
  Loading,
  Span,
  Text,
  chakra,
} from '@tern/shared/ui';
import { History } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { EventSummary } from './event-summary';
import { ListRow } from './list-row';

const STEP = 5;
/** Fetched together, so that most presses of Load more need no call. */
const BATCH = 50;
const FAILED = 'Your alert history could not be loaded';

function EventRow({ event }: { event: AlertEvent }): ReactElement {
  return (
    <ListRow display="flex" alignItems="start" gap={2}>
      <EventSummary event={event} />
      {!event.acknowledged && (
        <Span
          px={2}
          py={0.5}
          bg="tint"
          color="primary"
          borderRadius="full"
          textStyle="fine"
          fontWeight={700}
        >
          New
        </Span>
      )}
    </ListRow>
  );
}

/** Each batch starts where the one before it ends, so a new event neither hides nor repeats one. */
function Batch({ before, wanted }: { before?: number; wanted: number }): ReactElement {
  const { data, error, refetch } = useQuery({
    ...alertEventsQuery({ limit: BATCH, before }),
    refetchOnMount: before !== undefined,
  });

  if (!data) {
    return (
      <ListRow>
        {error ? (
          <ErrorState title={FAILED} error={error} onRetry={() => void refetch()} />
        ) : (
          <Loading />
        )}
      </ListRow>
    );
  }

  const last = data.events[BATCH - 1];
  return (
    <>
      {data.events.slice(0, wanted).map((event) => (
        <EventRow key={event.obs_alert_event_id} event={event} />
      ))}
      {last && wanted > BATCH && <Batch before={last.obs_alert_event_id} wanted={wanted - BATCH} />}
    </>
  );
}

function Events(): ReactElement {
  const { data, error, refetch } = useQuery(alertEventsQuery({ limit: BATCH }));
  const [wanted, setWanted] = useState(STEP);
  const count = useRef<HTMLParagraphElement>(null);

  if (!data) {
    return error ? (
      <ErrorState title={FAILED} error={error} onRetry={() => void refetch()} />
    ) : (
      <Loading />
    );
  }
  if (data.total === 0) {
    return (
      <EmptyState icon={<History />} title="No alert has gone off yet." py={16}>
        <Text color="muted">Every notice that you get is listed here.</Text>
      </EmptyState>
    );
  }

  const shown = Math.min(wanted, data.total);
  const loadMore = (): void => {
    setWanted(wanted + STEP);
    // The button is about to go, and would take the keyboard's focus with it.
    if (wanted + STEP >= data.total) count.current?.focus({ preventScroll: true });
  };

  return (
    <>
      <chakra.ul aria-label="Alert History">
        <Batch wanted={shown} />
      </chakra.ul>
      <Flex
        alignItems="center"
        justifyContent="space-between"
        px={{ base: 4, md: 5 }}
        py={3}
        borderTop="divider"
      >
        <Text
          ref={count}
          role="status"
          tabIndex={-1}
          textStyle="caption"
          color="muted"
          outline="none"
        >
          Showing {shown} of {data.total}
        </Text>
        {shown < data.total && <Button onClick={loadMore}>Load more</Button>}
      </Flex>
    </>
  );
}

export function AlertHistory(): ReactElement {
  return (
    <Box tabIndex={-1} layerStyle="card" outline="none">
      <Events />
    </Box>
  );
}
