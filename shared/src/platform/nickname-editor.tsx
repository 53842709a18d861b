import { renameFavorite } from '@tern/shared/api';
import type { Favorite } from '@tern/shared/contract';
import { useMutation, useQueryClient } from '@tern/shared/runtime';
import { Button, Flex, Input, Text, chakra } from '@tern/shared/ui';
import { Check, Pencil, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';

export interface NicknameEditorProps {
  favorite: Favorite;
  platformName: string;
  /** The name, as it is shown until the pencil is pressed. */
  children: ReactNode;
}

function NicknameForm({
  favorite,
  platformName,
  onDone,
}: Omit<NicknameEditorProps, 'children'> & { onDone: () => void }): ReactElement {
  const client = useQueryClient();
  const errorId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(favorite.nickname ?? '');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => renameFavorite(client, favorite, text),
    networkMode: 'always',
    onSuccess: onDone,
  });

  useEffect(() => field.current?.focus(), []);

  return (
    <chakra.form
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
    >
      <Flex gap={1}>
        <Input
          ref={field}
          aria-label="Nickname"
          aria-describedby={error ? errorId : undefined}
          placeholder={platformName}
          maxLength={100}
          enterKeyHint="done"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onFocus={({ target }) => target.select()}
          minW={0}
        />
        <Button
          type="submit"
          variant="primary"
          shape="icon"
          aria-label="Save nickname"
          title="Save"
        >
          <Check size={18} />
        </Button>
        <Button variant="ghost" shape="icon" aria-label="Cancel" title="Cancel" onClick={onDone}>
          <X size={18} />
        </Button>
      </Flex>
      {error && (
        <Text id={errorId} role="alert" mt={1} color="fail" textStyle="caption">
          The nickname could not be saved. {error.message}
        </Text>
      )}
    </chakra.form>
  );
}

/** A favourite's name, which turns into a field for its nickname. */
export function NicknameEditor({ children, ...props }: NicknameEditorProps): ReactElement {
  const [stage, setStage] = useState<'shown' | 'editing' | 'edited'>('shown');
  const pencil = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (stage === 'edited') pencil.current?.focus();
  }, [stage]);

  if (stage === 'editing') return <NicknameForm {...props} onDone={() => setStage('edited')} />;

  return (
    <Flex alignItems="center" gap={1}>
      {children}
      <Button
        ref={pencil}
        variant="ghost"
        shape="icon"
        color="muted"
        aria-label={`Edit the nickname of ${props.favorite.nickname || props.platformName}`}
        title="Edit nickname"
        onClick={() => setStage('editing')}
      >
        <Pencil size={16} />
      </Button>
    </Flex>
  );
}
