import { Box, Stack, Text } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { PROSE } from '@tern/shared/ui/rich-text';
import type { Editor } from '@tiptap/core';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactElement } from 'react';
import { createEditor, type Markup } from '../editor/create-editor';
import { Toolbar } from '../editor/toolbar';

export interface RichTextFieldProps {
  label: string;
  /** Read once. Give the field another `key` to start over. */
  initialHtml: string;
  /** Gets '' while there are no words. */
  onChange: (html: string) => void;
  error?: string | null;
  /** Match what the server keeps of this text, or editing would lose the rest. */
  markup?: Markup;
}

const FRAME = {
  '& .tiptap': {
    ...PROSE,
    minH: '140px',
    px: 3,
    py: 2.5,
    whiteSpace: 'pre-wrap',
    outline: 'none',
    // Phones zoom in on a field whose text is under 16 px.
    fontSize: { base: '16px', md: '14px' },
  },
  '&:has(.tiptap:focus-visible)': {
    outline: '2px solid var(--tern-colors-primary)',
    outlineOffset: '2px',
  },
};

export function RichTextField(props: RichTextFieldProps): ReactElement {
  const { label, initialHtml, onChange, error, markup } = props;
  const id = useId();
  const host = useRef<HTMLDivElement>(null);
  const [startHtml] = useState(initialHtml);
  const [editor, setEditor] = useState<Editor>();
  const report = useEffectEvent(onChange);

  useEffect(() => {
    const made = createEditor(host.current, startHtml, markup);

    made.on('update', () => report(made.getText().trim() ? made.getHTML() : ''));
    setEditor(made);
    return () => made.destroy();
  }, [startHtml, markup]);

  useEffect(() => {
    const attributes = {
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-labelledby': id,
      ...(error && { 'aria-invalid': 'true', 'aria-describedby': `${id}-error` }),
    };

    if (editor && !editor.isDestroyed) editor.setOptions({ editorProps: { attributes } });
  }, [editor, id, error]);

  return (
    <Stack gap={1.5} minW={0}>
      <Text id={id} textStyle="label" onClick={() => editor?.commands.focus()}>
        {label}
      </Text>
      <Box
        bg="card"
        border="control"
        borderRadius="control"
        {...(error && { borderColor: 'fail' })}
        css={FRAME}
      >
        {editor && <Toolbar editor={editor} />}
        <div ref={host} />
      </Box>
      {error && (
        <div id={`${id}-error`}>
          <FormError>{error}</FormError>
        </div>
      )}
    </Stack>
  );
}
