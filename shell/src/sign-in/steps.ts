import type { PendingSignUp, SignInOptions } from '@tern/shared/contract';

export type Step =
  | { name: 'sign-in' | 'sign-up' }
  | { name: 'confirm'; pending: PendingSignUp }
  | { name: 'forgot' | 'reset'; login: string };

export const STEP_TITLES: Record<Step['name'], string> = {
  'sign-in': 'Log in',
  'sign-up': 'Create Account',
  confirm: 'Confirm your email',
  forgot: 'Reset your password',
  reset: 'Choose a new password',
};

export interface StepProps {
  options: SignInOptions;
  goTo: (step: Step) => void;
  /** Posts a form that starts a session, and signs the page in to it. */
  enter: (path: string, body: object) => Promise<void>;
}
