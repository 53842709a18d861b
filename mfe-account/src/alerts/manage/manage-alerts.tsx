import { alertsQuery, removeAlert } from '@tern/shared/api';
import type { ObsAlert } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useQuery, useQueryClient } from '@tern/shared/runtime';
import { Box, EmptyState, Link, Text, chakra, notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { BellPlus } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Waiting } from '../../waiting';
import { ListRow } from '../list-row';
import { AlertRow } from './alert-row';

const REMOVED = 'Alert successfully removed';
const REMOVED_MS = 1500;

function Alerts({ onRemove }: { onRemove: (alert: ObsAlert) => void }): ReactElement {
  const { data: alerts, error, refetch } = useQuery(alertsQuery());

  if (!alerts) return <Waiting what="Your alerts" query={{ error, refetch }} />;
  if (alerts.length === 0) {
    return (
      <EmptyState icon={<BellPlus />} title="You have no alerts." py={16}>
        <Text color="muted">
          Open a platform <Link to={links.map()}>on the map</Link> or{' '}
          <Link to={links.console()}>in the console</Link>, and press Create an Alert.
        </Text>
      </EmptyState>
    );
  }

  return (
    <chakra.ul aria-label="Your alerts">
      {alerts.map((alert) => (
        <ListRow key={alert.obs_alert_id}>
          <AlertRow alert={alert} onRemove={() => onRemove(alert)} />
        </ListRow>
      ))}
    </chakra.ul>
  );
}

export function ManageAlerts(): ReactElement {
  const client = useQueryClient();
  const [removing, setRemoving] = useState<ObsAlert>();
  const card = useRef<HTMLDivElement>(null);
  const removedId = useRef<number>(null);

  async function remove({ obs_alert_id }: ObsAlert): Promise<void> {
    await removeAlert(client, obs_alert_id);
    removedId.current = obs_alert_id;
    notify.success(REMOVED);
    setTimeout(() => notify.withdraw(REMOVED), REMOVED_MS);
  }

  return (
    <Box ref={card} tabIndex={-1} layerStyle="card" outline="none">
      <Alerts onRemove={setRemoving} />
      {removing && (
        <ConfirmDialog
          title="Remove this alert?"
          confirmLabel="Remove Alert"
          cancelLabel="Keep Alert"
          isDestructive
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
          // The button that opened the dialog goes with its row.
          finalFocus={() => (removedId.current === removing.obs_alert_id ? card.current : null)}
        >
          “{removing.name}” will send no more notices. Its history is kept.
        </ConfirmDialog>
      )}
    </Box>
  );
}
