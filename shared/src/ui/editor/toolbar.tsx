import { Button, Flex } from '@tern/shared/ui';
import type { Editor } from '@tiptap/core';
import { Bold, Italic, Link } from 'lucide-react';
import { useEffect, useReducer, useState, type ReactElement } from 'react';
import { LinkRow } from './link-row';

export function Toolbar({ editor }: { editor: Editor }): ReactElement {
  const [isLinking, setLinking] = useState(false);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    editor.on('transaction', redraw);
    return () => void editor.off('transaction', redraw);
  }, [editor]);

  const toggle = (mark: string): void => {
    editor.view.focus();
    editor.commands.toggleMark(mark);
  };
  const tools = [
    { label: 'Bold', Icon: Bold, mark: 'bold', press: () => toggle('bold') },
    { label: 'Italic', Icon: Italic, mark: 'italic', press: () => toggle('italic') },
    { label: 'Link', Icon: Link, mark: 'link', press: () => setLinking(!isLinking) },
  ];

  return (
    <>
      <Flex role="group" aria-label="Formatting" gap={0.5} p={1} borderBottom="divider">
        {tools.map(({ label, Icon, mark, press }) => (
          <Button
            key={mark}
            variant="ghost"
            shape="icon"
            boxSize={{ base: 'touch', md: 8 }}
            aria-label={label}
            title={label}
            aria-pressed={editor.isActive(mark)}
            _pressed={{ bg: 'ink', color: 'card', _hover: { bg: 'ink' } }}
            // The selection stays, and a phone keeps its keyboard up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={press}
          >
            <Icon size={16} />
          </Button>
        ))}
      </Flex>
      {isLinking && <LinkRow editor={editor} onDone={() => setLinking(false)} />}
    </>
  );
}
