import { signInOptionsQuery } from '@tern/shared/api';
import { useBrand, useQuery, useSwitch } from '@tern/shared/runtime';
import { ErrorState, Loading, Notice, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { useSession } from '../session/context';
import { postAuth } from './auth-calls';
import { ConfirmForm } from './forms/confirm';
import { DemoAccounts } from './forms/demo-accounts';
import { ForgotForm } from './forms/forgot';
import { ProviderButton } from './forms/provider-button';
import { ResetForm } from './forms/reset';
import { SignInForm } from './forms/sign-in';
import { SignUpForm } from './forms/sign-up';
import { tokenFromCookie } from './journeys';
import type { SignInRequest } from './request';
import type { Step, StepProps } from './steps';

export interface SignInPanelProps {
  step: Step;
  goTo: StepProps['goTo'];
  request: SignInRequest | null;
}

function StepForm({ step, ...props }: StepProps & { step: Step }): ReactElement {
  switch (step.name) {
    case 'sign-in':
      return <SignInForm {...props} />;
    case 'sign-up':
      return <SignUpForm {...props} />;
    case 'confirm':
      return <ConfirmForm {...props} pending={step.pending} />;
    case 'forgot':
      return <ForgotForm {...props} login={step.login} />;
    case 'reset':
      return <ResetForm {...props} login={step.login} />;
  }
}

/** Every way in that this site offers. */
export function SignInPanel({ step, goTo, request }: SignInPanelProps): ReactElement {
  const { data: options, error, refetch } = useQuery(signInOptionsQuery());
  const { name } = useBrand();
  const hasFavorites = useSwitch('favorites');
  const session = useSession();

  if (!options) {
    if (!error) return <Loading />;
    return (
      <ErrorState
        title="Logging in is not available"
        error={error}
        onRetry={() => void refetch()}
      />
    );
  }

  const { issuer, federated_name: federated, demo_accounts: demoAccounts } = options;
  const isFirstStep = step.name === 'sign-in' || step.name === 'sign-up';
  const action = request?.action;

  const enter = async (path: string, body: object): Promise<void> => {
    await postAuth(path, body);
    await session.admit(await tokenFromCookie());
  };

  return (
    <Stack gap={5}>
      {isFirstStep && (
        <Text color="muted" textStyle="small">
          A free {name} account keeps your {hasFavorites && 'favorites and '}preferences on all your
          devices.
        </Text>
      )}
      {isFirstStep && request?.error && <Notice>{request.error}</Notice>}

      {issuer ? (
        <ProviderButton provider="outside" name={new URL(issuer).hostname} action={action} />
      ) : (
        <StepForm step={step} options={options} goTo={goTo} enter={enter} />
      )}

      {isFirstStep && federated && (
        <ProviderButton provider="federated" name={federated} action={action} />
      )}
      {step.name === 'sign-in' && demoAccounts && demoAccounts.length > 0 && (
        <DemoAccounts accounts={demoAccounts} enter={enter} />
      )}
    </Stack>
  );
}
