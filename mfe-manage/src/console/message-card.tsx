import { MAX_MESSAGE_LENGTH } from '@tern/shared/domain';
import { Button, Flex, Input, Text, notify } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';
import { Card } from './card';
import { useChange } from './use-change';

export interface MessageCardProps {
  title: string;
  /** Where the public sees it. */
  hint: string;
  message: string | undefined;
  canEdit: boolean;
  onSave: (message: string) => Promise<unknown>;
  onDelete: () => Promise<unknown>;
}

/** An owner's note to the public. */
export function MessageCard(props: MessageCardProps): ReactElement {
  const { title, hint, message = '', canEdit, onSave, onDelete } = props;
  const [draft, setDraft] = useState<string>();
  const change = useChange((text: string | null) => (text === null ? onDelete() : onSave(text)));
  const text = (draft ?? message).trim();

  const send = (next: string | null): void => {
    if (change.isPending || next === '') return;

    change.mutate(next, {
      onSuccess: () => {
        setDraft((typed) => (next === null || typed?.trim() === next ? undefined : typed));
        notify.success(next === null ? 'Message removed.' : 'Message saved.');
      },
    });
  };

  if (!canEdit) {
    return (
      <Card title={title} hint={hint}>
        <Text textStyle="small" whiteSpace="pre-line" overflowWrap="anywhere">
          {message || 'No message. Contributors and admins can post one.'}
        </Text>
      </Card>
    );
  }

  return (
    <Card title={title} hint={hint}>
      <Input asChild h="auto" minH="96px" py={2.5} resize="vertical">
        <textarea
          aria-label={title}
          maxLength={MAX_MESSAGE_LENGTH}
          value={draft ?? message}
          onChange={({ target }) => setDraft(target.value)}
        />
      </Input>
      {change.error && <FormError>{change.error.message}</FormError>}
      <Flex alignItems="center" justifyContent="flex-end" gap={2} flexWrap="wrap">
        <Text flex="1 1 auto" textStyle="caption" color="muted">
          {text === message ? message && 'Posted' : text && 'Draft, not public yet'}
        </Text>
        {message && (text === message || text === '') && (
          <Button variant="ghost" px={3} color="fail" onClick={() => send(null)}>
            Remove
          </Button>
        )}
        <Button variant="primary" aria-disabled={change.isPending} onClick={() => send(text)}>
          Save message
        </Button>
      </Flex>
    </Card>
  );
}
