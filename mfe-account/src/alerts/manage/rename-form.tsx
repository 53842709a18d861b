import type { ObsAlert } from '@tern/shared/contract';
import { TextField } from '@tern/shared/ui/form';
import { useEffect, useRef, type ReactElement } from 'react';
import { Editor } from '../../profile/editor';
import { useRename } from '../use-rename';
import { MAX_NAME_LENGTH } from '../wording';

export function RenameForm({
  alert,
  onClose,
}: {
  alert: ObsAlert;
  onClose: () => void;
}): ReactElement {
  const { name, setName, save, isBusy, error } = useRename(alert);
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => field.current?.focus(), []);

  return (
    <Editor isBusy={isBusy} onSave={() => save(onClose)} onCancel={onClose}>
      <TextField
        ref={field}
        label="Alert Name"
        hint="To change a limit, create a new alert and remove this one."
        value={name}
        onChange={setName}
        onFocus={({ target }) => target.select()}
        error={error}
        maxLength={MAX_NAME_LENGTH}
      />
    </Editor>
  );
}
