import { saveProfile } from '@tern/shared/api';
import type { ProfileChange, User } from '@tern/shared/contract';
import { notify } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Editor } from './editor';
import { Row } from './row';
import { useUserChange } from './use-user-change';

const FIELDS = {
  preferred_username: { label: 'Username', autoComplete: 'username', autoCapitalize: 'none' },
  given_name: { label: 'First Name', autoComplete: 'given-name' },
  family_name: { label: 'Last Name', autoComplete: 'family-name' },
};

interface NameProps {
  user: User;
  field: keyof ProfileChange;
}

function NameEditor({ user, field, onClose }: NameProps & { onClose: () => void }): ReactElement {
  const [text, setText] = useState(user[field] ?? '');
  const { run, isBusy, error } = useUserChange();
  const { label } = FIELDS[field];

  const save = (): void =>
    run(async () => {
      const name = text.trim();
      const saved = await saveProfile({
        [field]: field === 'preferred_username' ? name : name || null,
      });

      notify.success(`${label} updated successfully.`);
      onClose();
      return saved;
    });

  return (
    <Editor isBusy={isBusy} onSave={save} onCancel={onClose}>
      <TextField
        {...FIELDS[field]}
        value={text}
        onChange={setText}
        // The API names the field in its own words.
        error={error?.replace(/^\w+: /, `${label} `)}
      />
    </Editor>
  );
}

export function NameRow({
  isEditable,
  ...props
}: NameProps & { isEditable: boolean }): ReactElement {
  return (
    <Row
      label={FIELDS[props.field].label}
      value={props.user[props.field]}
      editor={isEditable && ((close) => <NameEditor {...props} onClose={close} />)}
    />
  );
}
