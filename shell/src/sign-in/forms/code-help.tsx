import type { SignInOptions } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { Flex, Link, Notice, Span } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { TextButton } from './form';
import { useAttempt } from './use-attempt';
import type { FormState } from './use-form';

/** Nobody should wait for mail that this site cannot send. */
export function OutboxNotice({ options }: { options: SignInOptions }): ReactElement | null {
  if (options.sends_mail) return null;
  if (!options.demo_accounts) {
    return <Notice>This site is not set up to send mail. Ask its operator for your code.</Notice>;
  }

  return (
    <Notice>
      This demo sends no mail. Your code is in{' '}
      <Link to={links.outbox()} target="_blank">
        the outbox
      </Link>
      , which opens in a new tab.
    </Notice>
  );
}

export interface ResendCodeProps {
  form: FormState;
  resend: () => Promise<void>;
}

export function ResendCode({ form, resend }: ResendCodeProps): ReactElement {
  const { run, isBusy, error } = useAttempt();
  const [wasAsked, setAsked] = useState(false);

  // The next code that is entered is newer news.
  if (wasAsked && form.isBusy) setAsked(false);

  const ask = (): void => {
    setAsked(true);
    form.forgetError();
    run(resend);
  };

  return (
    <Flex flexWrap="wrap" alignItems="center" columnGap={3} mt={-2}>
      <TextButton aria-disabled={isBusy} onClick={ask}>
        Resend Code
      </TextButton>
      <Span role="status" textStyle="caption" color="muted">
        {wasAsked && !isBusy && !error && 'A new code is on its way.'}
      </Span>
      {error && <FormError isQuiet>{error}</FormError>}
    </Flex>
  );
}
