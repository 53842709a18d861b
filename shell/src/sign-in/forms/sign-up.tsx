import type { PendingSignUp } from '@tern/shared/contract';
import { PASSWORD_HINT, USERNAME_RULE } from '@tern/shared/domain';
import { Grid } from '@tern/shared/ui';
import { PasswordField, TextField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import { postAuth } from '../auth-calls';
import type { StepProps } from '../steps';
import { Form, TextButton } from './form';
import { EMAIL, NEW_PASSWORD, USERNAME, VERBATIM } from './rules';
import { useForm } from './use-form';

const FIELDS = {
  given_name: { label: 'First Name' },
  family_name: { label: 'Last Name' },
  username: USERNAME,
  email: EMAIL,
  password: NEW_PASSWORD,
};

export function SignUpForm({ goTo }: StepProps): ReactElement {
  const form = useForm(FIELDS, async (values) =>
    goTo({ name: 'confirm', pending: await postAuth<PendingSignUp>('sign-up', values) }),
  );

  return (
    <Form
      form={form}
      submitLabel="Create Account"
      footer={
        <>
          Have an account? <TextButton onClick={() => goTo({ name: 'sign-in' })}>Log in</TextButton>
        </>
      }
    >
      <Grid gridTemplateColumns="1fr 1fr" gap={3}>
        <TextField {...form.field('given_name')} autoComplete="given-name" />
        <TextField {...form.field('family_name')} autoComplete="family-name" />
      </Grid>
      <TextField
        {...form.field('username')}
        {...VERBATIM}
        hint={`Use ${USERNAME_RULE}.`}
        autoComplete="username"
      />
      <TextField {...form.field('email')} {...VERBATIM} type="email" autoComplete="email" />
      <PasswordField {...form.field('password')} hint={PASSWORD_HINT} autoComplete="new-password" />
    </Form>
  );
}
