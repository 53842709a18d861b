import { deleteDataset } from '@tern/shared/api';
import type { Dataset } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { useNavigate } from '@tern/shared/runtime';
import { Button, notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export function DeleteButton({ dataset }: { dataset: Dataset }): ReactElement {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);

  const remove = async (): Promise<void> => {
    await deleteDataset(dataset.id);
    notify.success(`${dataset.title} is deleted.`);
    void navigate(links.datasets(), { replace: true });
  };

  return (
    <>
      <Button ml="auto" color="fail" onClick={() => setAsking(true)}>
        <Trash2 size={16} /> Delete
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Delete ${dataset.title}?`}
          confirmLabel="Delete Dataset"
          isDestructive
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          Its files are deleted with it, and links to it stop working. This cannot be undone.
        </ConfirmDialog>
      )}
    </>
  );
}
