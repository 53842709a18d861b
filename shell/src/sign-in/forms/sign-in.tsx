import { PasswordField, TextField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import { UnconfirmedError } from '../auth-calls';
import type { StepProps } from '../steps';
import { Form, TextButton } from './form';
import { LOGIN, VERBATIM } from './rules';
import { useForm } from './use-form';

export function SignInForm({ goTo, enter }: StepProps): ReactElement {
  const form = useForm({ login: LOGIN, password: { label: 'Password' } }, async (values) => {
    try {
      await enter('sign-in', values);
    } catch (error) {
      if (!(error instanceof UnconfirmedError)) throw error;
      goTo({ name: 'confirm', pending: error.pending });
    }
  });

  return (
    <Form
      form={form}
      submitLabel="Log in"
      footer={
        <>
          No account yet?{' '}
          <TextButton onClick={() => goTo({ name: 'sign-up' })}>Create Account</TextButton>
        </>
      }
    >
      <TextField {...form.field('login')} {...VERBATIM} autoComplete="username" />
      <PasswordField {...form.field('password')} autoComplete="current-password" />
      <TextButton
        justifySelf="start"
        mt={-2}
        onClick={() => goTo({ name: 'forgot', login: form.values.login })}
      >
        Forgot password?
      </TextButton>
    </Form>
  );
}
