import { removeContact, saveContact } from '@tern/shared/api';
import type { CodeSent, User } from '@tern/shared/contract';
import { Button, Flex, notify } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CodeEntry } from './code-entry';
import type { Contact } from './contact';
import { Editor } from './editor';
import { Row } from './row';
import { useUserChange } from './use-user-change';

const INPUTS = {
  email: { type: 'email', autoComplete: 'email', hint: 'We will send a code to this address.' },
  phone: {
    type: 'tel',
    autoComplete: 'tel',
    hint: 'We will text a code. Outside the US and Canada, start with + and the country code.',
  },
};

const NEXT_STEPS = {
  email: 'Enter the code to start using the new address.',
  phone: 'Enter the code to verify it.',
};

function Badge({ isVerified }: { isVerified: boolean }): ReactElement {
  return (
    <Flex
      alignItems="center"
      gap={1}
      color={isVerified ? 'pass' : 'suspectInk'}
      textStyle="caption"
      fontWeight={600}
    >
      {isVerified ? <CircleCheck size={15} /> : <CircleAlert size={15} />}
      {isVerified ? 'Verified' : 'Unverified'}
    </Flex>
  );
}

interface ContactEditorProps {
  contact: Contact;
  onSaved: (delivery: CodeSent['delivery']) => void;
  onClose: () => void;
}

function ContactEditor({ contact, onSaved, onClose }: ContactEditorProps): ReactElement {
  const { kind, label, address } = contact;
  const [text, setText] = useState(address ?? '');
  const { run, isBusy, error } = useUserChange();

  const save = async (): Promise<User> => {
    const { user, delivery } = await saveContact(kind, text);
    const nextStep = delivery ? ` ${NEXT_STEPS[kind]}` : '';

    notify.success(`${label} updated successfully.${nextStep}`);
    onSaved(delivery);
    onClose();
    return user;
  };

  const remove = async (): Promise<User> => {
    const user = await removeContact(kind);

    notify.success(`${label} removed successfully.`);
    onClose();
    return user;
  };

  return (
    <Editor
      isBusy={isBusy}
      onSave={() => run(save)}
      onCancel={onClose}
      extra={
        kind === 'phone' &&
        address && (
          <Button variant="ghost" color="fail" onClick={() => run(remove)}>
            Remove
          </Button>
        )
      }
    >
      <TextField {...INPUTS[kind]} label={label} value={text} onChange={setText} error={error} />
    </Editor>
  );
}

interface ContactRowProps {
  contact: Contact;
  isEditable: boolean;
}

export function ContactRow({ contact, isEditable }: ContactRowProps): ReactElement {
  const { label, address, isVerified } = contact;
  const [delivery, setDelivery] = useState<CodeSent['delivery']>(null);

  return (
    <Row
      label={label}
      value={address}
      badge={address && <Badge isVerified={isVerified} />}
      editor={
        isEditable &&
        ((close) => <ContactEditor contact={contact} onSaved={setDelivery} onClose={close} />)
      }
    >
      {isEditable && address && !isVerified && (
        <CodeEntry key={address} contact={contact} delivery={delivery} onResent={setDelivery} />
      )}
    </Row>
  );
}
