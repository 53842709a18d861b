import { bus } from '@tern/shared/runtime';
import { Button, EmptyState, Text } from '@tern/shared/ui';
import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';

export function LogInOffer({ onClose }: { onClose: () => void }): ReactElement {
  const logIn = (): void => {
    onClose();
    bus.emit('sign-in:request', {});
  };

  return (
    <EmptyState icon={<BellRing />} title="Log in to see your alerts">
      <Text color="muted">An alert tells you when a reading passes a limit that you set.</Text>
      <Button variant="primary" onClick={logIn}>
        Log in
      </Button>
    </EmptyState>
  );
}
