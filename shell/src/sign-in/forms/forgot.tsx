import { Text } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import { postAuth } from '../auth-calls';
import type { StepProps } from '../steps';
import { Form, TextButton } from './form';
import { LOGIN, VERBATIM } from './rules';
import { useForm } from './use-form';

export function ForgotForm({ goTo, login }: StepProps & { login: string }): ReactElement {
  const form = useForm({ login: { ...LOGIN, initial: login } }, async (values) => {
    await postAuth('password/forgot', values);
    goTo({ name: 'reset', login: values.login.trim() });
  });

  return (
    <Form
      form={form}
      submitLabel="Send Code"
      footer={<TextButton onClick={() => goTo({ name: 'sign-in' })}>Back to Log in</TextButton>}
    >
      <Text textStyle="small">We will email you a code with which to choose a new password.</Text>
      <TextField {...form.field('login')} {...VERBATIM} autoComplete="username" />
    </Form>
  );
}
