import {
  Navigate,
  usePageTitle,
  useSearchParams,
  useSessionStatus,
  useStore,
} from '@tern/shared/runtime';
import { Box, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { SessionPending } from '../session/session-pending';
import { SignInPanel } from './panel';
import { signInRequest } from './request';
import { returnPath } from './return-path';
import { STEP_TITLES, type Step } from './steps';

/** The drawer's forms as a page, for links and password managers. It is only for visitors. */
export function LoginPage(): ReactElement {
  const [step, setStep] = useState<Step>({ name: 'sign-in' });
  const [params] = useSearchParams();
  const status = useSessionStatus();
  const request = useStore(signInRequest);

  usePageTitle(STEP_TITLES[step.name]);
  if (status === 'signed-in') return <Navigate to={returnPath(params.get('next'))} replace />;
  if (status === 'checking') return <SessionPending />;

  return (
    <Box layerStyle={{ md: 'card' }} maxW="440px" mx="auto" my={{ md: 6 }} p={{ base: 5, md: 8 }}>
      <chakra.h1 textStyle="title" mb={4}>
        {STEP_TITLES[step.name]}
      </chakra.h1>
      <SignInPanel step={step} goTo={setStep} request={request} />
    </Box>
  );
}
