import type { SignInOptions } from '@tern/shared/contract';
import { Button, Flex, Stack, Text } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import type { StepProps } from '../steps';
import { useAttempt } from './use-attempt';

export interface DemoAccountsProps extends Pick<StepProps, 'enter'> {
  accounts: NonNullable<SignInOptions['demo_accounts']>;
}

export function DemoAccounts({ accounts, enter }: DemoAccountsProps): ReactElement {
  const { run, isBusy, error } = useAttempt();

  return (
    <Stack role="group" aria-label="Demo accounts" gap={3} p={4} bg="tint" borderRadius="card">
      <div>
        <Text textStyle="label">Try a demo account</Text>
        <Text textStyle="caption" color="muted">
          One click, and only from this computer.
        </Text>
      </div>
      <Flex flexWrap="wrap" gap={2}>
        {accounts.map(({ username, label }) => (
          <Button
            key={username}
            flexGrow={1}
            px={2.5}
            aria-disabled={isBusy}
            onClick={() => run(() => enter('demo', { username }))}
          >
            {label}
          </Button>
        ))}
      </Flex>
      {error && <FormError isQuiet>{error}</FormError>}
    </Stack>
  );
}
