import { renameFavorite } from '@tern/shared/api';
import { useMutation, useQueryClient } from '@tern/shared/runtime';
import { Box, Button, Flex, Input, Text, chakra } from '@tern/shared/ui';
import { Check, Pencil, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import type { Row } from './rows';

function NicknameForm({ row, onDone }: { row: Row; onDone: () => void }): ReactElement {
  const client = useQueryClient();
  const errorId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(row.favorite.nickname ?? '');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => renameFavorite(client, row.favorite, text),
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
          placeholder={row.platform.platform_name}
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
export function Nickname({ row, textStyle }: { row: Row; textStyle?: string }): ReactElement {
  const [stage, setStage] = useState<'shown' | 'editing' | 'edited'>('shown');
  const { favorite, platform, name } = row;
  const pencil = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (stage === 'edited') pencil.current?.focus();
  }, [stage]);

  if (stage === 'editing') return <NicknameForm row={row} onDone={() => setStage('edited')} />;

  return (
    <Flex alignItems="center" gap={1}>
      <Box minW={0} lineHeight={1.25} overflowWrap="anywhere">
        <Text {...(textStyle ? { textStyle } : { fontSize: '15px', fontWeight: 700 })}>{name}</Text>
        {favorite.nickname && (
          <Text color="muted" textStyle="caption">
            {platform.platform_name}
          </Text>
        )}
      </Box>
      <Button
        ref={pencil}
        variant="ghost"
        shape="icon"
        color="muted"
        aria-label={`Edit the nickname of ${name}`}
        title="Edit nickname"
        onClick={() => setStage('editing')}
      >
        <Pencil size={16} />
      </Button>
    </Flex>
  );
}
