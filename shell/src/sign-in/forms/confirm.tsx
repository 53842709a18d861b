import type { PendingSignUp } from '@tern/shared/contract';
import { Text } from '@tern/shared/ui';
import { CodeField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import { postAuth } from '../auth-calls';
import type { StepProps } from '../steps';
import { OutboxNotice, ResendCode } from './code-help';
import { Form, TextButton } from './form';
import { CODE } from './rules';
import { useCodeTries } from './use-code-tries';
import { useForm } from './use-form';

export function ConfirmForm(props: StepProps & { pending: PendingSignUp }): ReactElement {
  const { options, goTo, enter, pending } = props;
  const { sign_up_id, email } = pending;
  const tries = useCodeTries();
  const form = useForm({ code: CODE }, ({ code }) =>
    enter('sign-up/confirm', { sign_up_id, code }).catch(tries.explain),
  );

  return (
    <Form
      form={form}
      submitLabel="Confirm"
      footer={<TextButton onClick={() => goTo({ name: 'sign-in' })}>Back to Log in</TextButton>}
    >
      <Text textStyle="small" overflowWrap="anywhere">
        Enter the 6-digit code from our message to <b>{email}</b>.
      </Text>
      <OutboxNotice options={options} />
      <CodeField {...form.field('code')} />
      <ResendCode
        form={form}
        resend={() => postAuth('sign-up/resend', { sign_up_id }).then(tries.startOver)}
      />
    </Form>
  );
}
