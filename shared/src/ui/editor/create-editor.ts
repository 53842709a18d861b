import { SAFE_LINK } from '@tern/shared/domain';
import { Editor } from '@tiptap/core';
import { Bold } from '@tiptap/extension-bold';
import { Document } from '@tiptap/extension-document';
import { HardBreak } from '@tiptap/extension-hard-break';
import { Italic } from '@tiptap/extension-italic';
import { Link } from '@tiptap/extension-link';
import { Paragraph } from '@tiptap/extension-paragraph';
import { Text } from '@tiptap/extension-text';
import { UndoRedo } from '@tiptap/extensions';

/** Its schema is all that it can hold, so pasted text loses any other markup. */
export function createEditor(element: HTMLElement | null, content: string): Editor {
  // What is typed after a link is not part of it.
  const link = Link.extend({ inclusive: false }).configure({
    openOnClick: false,
    defaultProtocol: 'https',
    isAllowedUri: (href) => SAFE_LINK.test(href),
    HTMLAttributes: { target: null, rel: null },
  });

  return new Editor({
    element,
    content,
    injectCSS: false,
    extensions: [Document, Paragraph, Text, HardBreak, Bold, Italic, link, UndoRedo],
  });
}
