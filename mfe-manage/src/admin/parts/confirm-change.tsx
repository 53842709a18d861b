import { notify } from '@tern/shared/ui';
import { ConfirmDialog, type ConfirmDialogProps } from '@tern/shared/ui/dialog';
import { useState, type ReactElement } from 'react';
import { useChange } from '../../console/use-change';

export interface Question extends Omit<ConfirmDialogProps, 'onConfirm' | 'onClose' | 'children'> {
  consequence: string;
  send: () => Promise<unknown>;
  /** The toast that follows. */
  done: string;
}

/**
 * A dialog that asks before a change, and the way to open it. Render it outside the list, as the
 * change may remove the row that asked.
 */
export function useConfirmedChange(): [ReactElement | null, (question: Question) => void] {
  const [question, ask] = useState<Question>();
  const change = useChange(({ send }: Question) => send());
  if (!question) return [null, ask];

  const dialog = (
    <ConfirmDialog
      {...question}
      onClose={() => ask(undefined)}
      onConfirm={async () => {
        await change.mutateAsync(question);
        notify.success(question.done);
      }}
    >
      {question.consequence}
    </ConfirmDialog>
  );

  return [dialog, ask];
}
