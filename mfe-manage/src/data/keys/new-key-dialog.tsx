import type { CreatedIngestKey } from '@tern/shared/contract';
import { apiUrl } from '@tern/shared/runtime';
import { Button } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';
import { keyCommands } from './commands';
import { CopyBlock } from './copy-block';

export interface NewKeyDialogProps {
  obsDatasetId: number;
  created: CreatedIngestKey;
  onClose: () => void;
}

export function NewKeyDialog({ obsDatasetId, created, onClose }: NewKeyDialogProps): ReactElement {
  const datasetUrl = new URL(apiUrl(`v1/obs-datasets/${obsDatasetId}`), location.href).href;

  return (
    <Dialog
      title="Your new ingest key"
      widthPx={780}
      description="Copy it now. It is never shown again."
      onClose={onClose}
    >
      <CopyBlock
        title="Key"
        note="Whoever has it can add readings to this platform."
        text={created.key}
      />
      {keyCommands(datasetUrl, created.key).map((command) => (
        <CopyBlock key={command.title} {...command} />
      ))}
      <DialogActions>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
