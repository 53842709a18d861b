import { useStore } from '@tern/shared/runtime';
import { Drawer } from '@tern/shared/ui/drawer';
import { useState, type ReactElement } from 'react';
import { sessionError } from '../session/session';
import { SessionPending } from '../session/session-pending';
import { SignInPanel } from './panel';
import type { SignInRequest } from './request';
import { STEP_TITLES, type Step } from './steps';

export function SignInDrawer({
  request,
  onClose,
}: {
  request: SignInRequest;
  onClose: () => void;
}): ReactElement {
  const [step, setStep] = useState<Step>({ name: request.form ?? 'sign-in' });
  const outage = useStore(sessionError);

  return (
    <Drawer title={STEP_TITLES[step.name]} placement="underBar" onClose={onClose}>
      {outage ? <SessionPending /> : <SignInPanel step={step} goTo={setStep} request={request} />}
    </Drawer>
  );
}
