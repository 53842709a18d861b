import { PASSWORD_HINT } from '@tern/shared/domain';
import { Text, notify } from '@tern/shared/ui';
import { CodeField, PasswordField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import { postAuth } from '../auth-calls';
import type { StepProps } from '../steps';
import { OutboxNotice, ResendCode } from './code-help';
import { Form, TextButton } from './form';
import { CODE, NEW_PASSWORD } from './rules';
import { useCodeTries } from './use-code-tries';
import { useForm } from './use-form';

const FIELDS = { code: CODE, password: { ...NEW_PASSWORD, label: 'New Password' } };

export function ResetForm(props: StepProps & { login: string }): ReactElement {
  const { options, goTo, enter, login } = props;
  const tries = useCodeTries();
  const form = useForm(FIELDS, async (values) => {
    await enter('password/reset', { ...values, login }).catch(tries.explain);
    notify.success('Your password has been reset, and you are logged in.');
  });

  return (
    <Form
      form={form}
      submitLabel="Reset Password"
      footer={<TextButton onClick={() => goTo({ name: 'sign-in' })}>Back to Log in</TextButton>}
    >
      <Text textStyle="small" overflowWrap="anywhere">
        If <b>{login}</b> has an account, a 6-digit code is on its way. A new password logs you out
        everywhere else.
      </Text>
      <OutboxNotice options={options} />
      <CodeField {...form.field('code')} />
      <ResendCode
        form={form}
        resend={() => postAuth('password/forgot', { login }).then(tries.startOver)}
      />
      <PasswordField {...form.field('password')} hint={PASSWORD_HINT} autoComplete="new-password" />
    </Form>
  );
}
