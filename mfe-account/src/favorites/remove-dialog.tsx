import { removeFavorite } from '@tern/shared/api';
import { bus, useQueryClient } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { useRef, type ReactElement, type RefObject } from 'react';
import type { Row } from './rows';

export interface RemoveDialogProps {
  row: Row;
  onClose: () => void;
  /** Takes the focus after a removal, as the button that opened the dialog goes with its row. */
  focusAfter: RefObject<HTMLElement | null>;
}

export function RemoveDialog({ row, onClose, focusAfter }: RemoveDialogProps): ReactElement {
  const client = useQueryClient();
  const isRemoved = useRef(false);
  const { obs_dataset_id } = row.favorite;

  const remove = async (): Promise<void> => {
    await removeFavorite(client, obs_dataset_id);
    isRemoved.current = true;
    notify.success('Platform successfully removed from favorites');
    bus.emit('analytics:event', {
      name: 'favorite',
      properties: { action: 'remove', obs_dataset_id },
    });
  };

  return (
    <ConfirmDialog
      title="Are you sure ?"
      confirmLabel="Remove"
      isDestructive
      onConfirm={remove}
      onClose={onClose}
      finalFocus={() => (isRemoved.current ? focusAfter.current : null)}
    >
      {row.name} will be removed from your favorites.
    </ConfirmDialog>
  );
}
