import { SAFE_LINK, readWebAddress } from '@tern/shared/domain';
import { Button, Flex, Stack } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import type { Editor } from '@tiptap/core';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';

interface LinkRowProps {
  editor: Editor;
  onDone: () => void;
}

/** Links the selection. With nothing selected, it writes the address itself. */
export function LinkRow({ editor, onDone }: LinkRowProps): ReactElement {
  const [text, setText] = useState(String(editor.getAttributes('link').href ?? ''));
  const [error, setError] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const isOnLink = editor.isActive('link');

  useEffect(() => input.current?.focus(), []);

  const close = (): void => {
    editor.view.focus();
    onDone();
  };
  const apply = (): void => {
    const typed = text.trim();
    const href = typed.startsWith('/') && SAFE_LINK.test(typed) ? typed : readWebAddress(typed);
    if (!href) return setError('Enter a web address, such as example.org');

    if (editor.state.selection.empty && !isOnLink) {
      const marks = [{ type: 'link', attrs: { href } }];

      editor.commands.insertContent({ type: 'text', text: typed, marks });
    } else editor.chain().extendMarkRange('link').setLink({ href }).run();
    close();
  };
  const remove = (): void => {
    editor.commands.unsetLink();
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;

    // Neither key is for the form around the editor.
    event.preventDefault();
    (event.key === 'Enter' ? apply : close)();
  };

  return (
    <Stack gap={2} p={3} bg="paper" borderBottom="divider">
      <TextField
        ref={input}
        data-takes-escape
        label="Link address"
        inputMode="url"
        autoCapitalize="none"
        value={text}
        error={error}
        onChange={setText}
        onKeyDown={onKeyDown}
      />
      <Flex gap={2}>
        <Button variant="primary" onClick={apply}>
          Apply
        </Button>
        {isOnLink && <Button onClick={remove}>Remove Link</Button>}
      </Flex>
    </Stack>
  );
}
