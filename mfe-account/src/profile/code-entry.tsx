import {
  removeContact,
  resendContactCode,
  signInOptionsQuery,
  verifyContact,
} from '@tern/shared/api';
import type { CodeSent, User } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { Button, Flex, Link, Notice, Text, chakra, notify } from '@tern/shared/ui';
import { CODE_LENGTH, CodeField } from '@tern/shared/ui/form';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Contact } from './contact';
import { useUserChange } from './use-user-change';

function OutboxNotice({ kind }: Pick<Contact, 'kind'>): ReactElement {
  const isLoopbackDemo = Boolean(useQuery(signInOptionsQuery()).data?.demo_accounts);

  return (
    <Notice>
      This site is not set up to send {kind === 'email' ? 'email' : 'texts'}.{' '}
      {isLoopbackDemo ? (
        <Link to={links.outbox()} target="_blank">
          Find the code in the outbox.
        </Link>
      ) : (
        'Ask the people who run it for the code in its outbox.'
      )}
    </Notice>
  );
}

interface CodeEntryProps {
  contact: Contact;
  /** How the last code went, if it was asked for on this page. */
  delivery: CodeSent['delivery'];
  onResent: (delivery: CodeSent['delivery']) => void;
}

export function CodeEntry({ contact, delivery, onResent }: CodeEntryProps): ReactElement {
  const { kind, label, address, previous } = contact;
  const [code, setCode] = useState('');
  const { run, isBusy, error } = useUserChange();
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (delivery) field.current?.focus();
  }, [delivery]);

  const verify = async (): Promise<User> => {
    if (code.length < CODE_LENGTH) throw new Error(`Enter all ${CODE_LENGTH} digits of the code.`);

    const user = await verifyContact(kind, code);
    notify.success(`${label} verified successfully.`);
    return user;
  };

  const resend = async (): Promise<void> => {
    onResent((await resendContactCode(kind)).delivery);
    setCode('');
    notify.success(`${label} verification code resent.`);
  };

  return (
    <chakra.form
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap={3}
      mt={3}
      mb={1}
      p={4}
      bg="tint"
      borderRadius="control"
      onSubmit={(event) => {
        event.preventDefault();
        run(verify);
      }}
    >
      <Text textStyle="small">
        Enter the {CODE_LENGTH}-digit code for <b>{address}</b>.
        {previous && ` Until then, you sign in and reset your password with ${previous}.`}
      </Text>
      {delivery === 'outbox' && <OutboxNotice kind={kind} />}
      <CodeField
        ref={field}
        label="Verification Code"
        value={code}
        onChange={setCode}
        error={error}
        maxW={{ md: '220px' }}
      />
      <Flex flexWrap="wrap" gap={2}>
        <Button type="submit" variant="primary" aria-disabled={isBusy}>
          Verify
        </Button>
        <Button onClick={() => run(resend)}>Resend Code</Button>
        {previous && (
          <Button variant="ghost" color="primary" onClick={() => run(() => removeContact(kind))}>
            Keep Old Email
          </Button>
        )}
      </Flex>
    </chakra.form>
  );
}
