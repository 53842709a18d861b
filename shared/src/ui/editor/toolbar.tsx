import { Button, Flex } from '@tern/shared/ui';
import type { Editor } from '@tiptap/core';
import { Bold, Italic, Link, List, ListOrdered, Underline } from 'lucide-react';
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
  const toggleList = (list: string): void => {
    editor.view.focus();
    editor.commands.toggleList(list, 'listItem');
  };
  const { marks, nodes } = editor.schema;
  const tools = [
    { label: 'Bold', Icon: Bold, name: 'bold', press: toggle },
    { label: 'Italic', Icon: Italic, name: 'italic', press: toggle },
    { label: 'Underline', Icon: Underline, name: 'underline', press: toggle },
    { label: 'Link', Icon: Link, name: 'link', press: () => setLinking(!isLinking) },
    { label: 'Bulleted list', Icon: List, name: 'bulletList', press: toggleList },
    { label: 'Numbered list', Icon: ListOrdered, name: 'orderedList', press: toggleList },
  ].filter(({ name }) => name in marks || name in nodes);

  return (
    <>
      <Flex role="group" aria-label="Formatting" gap={0.5} p={1} borderBottom="divider">
        {tools.map(({ label, Icon, name, press }) => (
          <Button
            key={name}
            variant="ghost"
            shape="icon"
            boxSize={{ base: 'touch', md: 8 }}
            aria-label={label}
            title={label}
            aria-pressed={editor.isActive(name)}
            _pressed={{ bg: 'ink', color: 'card', _hover: { bg: 'ink' } }}
            // The selection stays, and a phone keeps its keyboard up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => press(name)}
          >
            <Icon size={16} />
          </Button>
        ))}
      </Flex>
      {isLinking && <LinkRow editor={editor} onDone={() => setLinking(false)} />}
    </>
  );
}
