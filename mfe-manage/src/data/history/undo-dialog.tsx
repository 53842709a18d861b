import { undoImport } from '@tern/shared/api';
import type { ImportRecord } from '@tern/shared/contract';
import { counted } from '@tern/shared/domain';
import { useQueryClient } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { ConfirmDialog, type DialogProps } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';

export interface UndoDialogProps extends Pick<DialogProps, 'onClose' | 'finalFocus'> {
  obsDatasetId: number;
  record: ImportRecord;
}

export function UndoDialog({ obsDatasetId, record, ...dialog }: UndoDialogProps): ReactElement {
  const client = useQueryClient();

  const undo = async (): Promise<void> => {
    const { removed, restored } = await undoImport(obsDatasetId, record.import_id);

    await client.invalidateQueries();
    notify.success(
      `Removed ${counted(removed, 'reading')}${restored > 0 ? `, and put back ${counted(restored, 'earlier one')}` : ''}.`,
    );
  };

  return (
    <ConfirmDialog
      title={`Undo ${record.filename}?`}
      confirmLabel="Undo import"
      isDestructive
      onConfirm={undo}
      {...dialog}
    >
      The readings that it added are removed, and any that it replaced are put back. A reading that
      another import also sent stays.
    </ConfirmDialog>
  );
}
