import { acknowledgeAlertEvents } from '@tern/shared/api';
import type { Acknowledgement } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useQueryClient, useSwitch } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading, Text, notify } from '@tern/shared/ui';
import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { EventSummary } from '../alerts/event-summary';
import { JoinRequestSummary } from './join-request-summary';
import { Footer, List, Row } from './list';
import { SeeAllLink } from './see-all-link';
import type { OwnNotifications } from './use-own-notifications';
import { VerificationSummary } from './verification-summary';

export function AlertsTab({
  own: { events, total, requests, groups, isLoading, error, retry },
  onClose,
}: {
  own: OwnNotifications;
  onClose: () => void;
}): ReactElement {
  const client = useQueryClient();
  const hasAlerts = useSwitch('userAlerts');
  const isEmpty = total + requests.length + groups.length === 0;
  const unlisted = total - events.length;

  const dismiss = (which: Acknowledgement): void => {
    acknowledgeAlertEvents(client, which).catch(({ message }: Error) =>
      notify.error(`Not dismissed. ${message}`),
    );
  };
  // By their ids where it can be, so that one which arrives meanwhile is not dismissed unseen.
  const dismissAll = (): void =>
    dismiss(
      unlisted > 0
        ? { all: true }
        : { obs_alert_event_ids: events.map((event) => event.obs_alert_event_id) },
    );

  if (isLoading) return <Loading />;

  return (
    <>
      {error && <ErrorState title="Alerts could not be loaded" error={error} onRetry={retry} />}
      {isEmpty && !error && <EmptyState icon={<BellRing />} title="No New Alerts" />}
      {!isEmpty && (
        <List label="New alerts">
          {events.map((event) => (
            <Row
              key={event.obs_alert_event_id}
              dismiss={{
                name: event.alert_name ?? event.platform_name ?? 'alert',
                run: () => dismiss({ obs_alert_event_ids: [event.obs_alert_event_id] }),
              }}
            >
              <EventSummary event={event} onOpen={onClose} />
            </Row>
          ))}
          {unlisted > 0 && (
            <Row>
              <Text textStyle="small" color="muted">
                And {unlisted} more
              </Text>
            </Row>
          )}
          {requests.map((request) => (
            <Row key={`request-${request.user_organization_id}`}>
              <JoinRequestSummary request={request} onOpen={onClose} />
            </Row>
          ))}
          {groups.map((group) => (
            <Row key={`group-${group.organization_id}`}>
              <VerificationSummary group={group} onOpen={onClose} />
            </Row>
          ))}
        </List>
      )}
      <Footer onDismissAll={total > 0 ? dismissAll : undefined}>
        {hasAlerts && <SeeAllLink to={links.alerts('history')} onClose={onClose} />}
      </Footer>
    </>
  );
}
