import type { ObsAlert } from '@tern/shared/contract';
import { Button, EmptyState, Notice, Stack, Text, chakra } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { BellRing } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { AlertRule } from '../alert-rule';
import { useRename } from '../use-rename';
import { MAX_NAME_LENGTH, STATES } from '../wording';
import { DeliveryNote } from './delivery-note';

export interface AlertSavedProps {
  alert: ObsAlert;
  onAnother: () => void;
  onDone: () => void;
}

export function AlertSaved({ alert, onAnother, onDone }: AlertSavedProps): ReactElement {
  const { name, setName, save, error } = useRename(alert);
  const { label, tone, note } = STATES[alert.state];
  const summary = useRef<HTMLDivElement>(null);

  // Not the name, which would raise a phone's keyboard over the news.
  useEffect(() => summary.current?.focus(), []);

  return (
    <chakra.form
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap={4}
      onSubmit={(event) => {
        event.preventDefault();
        save(onDone);
      }}
    >
      <Stack ref={summary} tabIndex={-1} bg="paper" borderRadius="card" outline="none">
        <EmptyState icon={<BellRing />} title="Alert Saved" py={6} gap={2}>
          <Text overflowWrap="anywhere">
            <AlertRule alert={alert} /> at {alert.platform_name}
          </Text>
        </EmptyState>
      </Stack>
      {tone === 'danger' && (
        <Notice>
          The latest reading is already {label.toLowerCase()}, so you have a first notice.
        </Notice>
      )}
      {note && <Notice>{`${label}. ${note}`}</Notice>}

      <TextField
        label="Alert Name"
        value={name}
        onChange={setName}
        error={error}
        maxLength={MAX_NAME_LENGTH}
      />
      <DeliveryNote isLinked />

      <Stack gap={2}>
        <Button type="submit" variant="primary" h="touch">
          Done
        </Button>
        <Button h="touch" onClick={() => save(onAnother)}>
          Create another Alert
        </Button>
      </Stack>
    </chakra.form>
  );
}
