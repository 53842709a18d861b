import { Button, Span, Stack } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Journey } from '../../session/journey';
import { beginJourney } from '../journeys';
import { useAttempt } from './use-attempt';

export interface ProviderButtonProps {
  provider: Journey['provider'];
  name: string;
  /** What to resume on coming back. */
  action: string | undefined;
}

export function ProviderButton({ provider, name, action }: ProviderButtonProps): ReactElement {
  const { run, isBusy, error } = useAttempt();

  return (
    <Stack gap={2} pt={5} borderTop="divider">
      <Button
        variant={provider === 'outside' ? 'primary' : 'outline'}
        h="touch"
        aria-disabled={isBusy}
        onClick={() => run(() => beginJourney(provider, action))}
      >
        <KeyRound size={16} /> <Span truncate>Continue with {name}</Span>
      </Button>
      {error && <FormError isQuiet>{error}</FormError>}
    </Stack>
  );
}
