import { savePassword } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import { PASSWORD_HINT, isGoodPassword } from '@tern/shared/domain';
import { notify } from '@tern/shared/ui';
import { FormError, PasswordField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Editor } from './editor';
import { Row } from './row';
import { useUserChange } from './use-user-change';

function PasswordEditor({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const [oldPassword, setOldPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');
  const [wasTried, setTried] = useState(false);
  const { run, isBusy, error } = useUserChange();

  const oldFault = oldPassword ? null : 'Enter your old password.';
  const newFault = isGoodPassword(newPassword) ? null : PASSWORD_HINT;

  const save = async (): Promise<void> => {
    setTried(true);
    if (oldFault || newFault) return;

    await savePassword({ old_password: oldPassword, new_password: newPassword });
    notify.success('Password updated successfully.');
    onClose();
  };

  return (
    <Editor isBusy={isBusy} onSave={() => run(save)} onCancel={onClose}>
      {/* Tells a password manager which of its entries to update. */}
      <input hidden readOnly autoComplete="username" value={user.preferred_username ?? ''} />
      <PasswordField
        label="Old Password"
        autoComplete="current-password"
        value={oldPassword}
        onChange={setOldPassword}
        error={wasTried ? oldFault : null}
      />
      <PasswordField
        label="New Password"
        autoComplete="new-password"
        value={newPassword}
        onChange={setNewPassword}
        hint={PASSWORD_HINT}
        error={wasTried ? newFault : null}
      />
      {error && <FormError>{error}</FormError>}
    </Editor>
  );
}

export function PasswordRow({ user }: { user: User }): ReactElement {
  return (
    <Row
      label="Password"
      value="••••••••"
      verb="Change"
      editor={(close) => <PasswordEditor user={user} onClose={close} />}
    />
  );
}
