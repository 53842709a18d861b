import { SAFE_LINK } from '@tern/shared/domain';
import { Editor, wrappingInputRule } from '@tiptap/core';
import { Bold } from '@tiptap/extension-bold';
import { Document } from '@tiptap/extension-document';
import { HardBreak } from '@tiptap/extension-hard-break';
import { Italic } from '@tiptap/extension-italic';
import { Link } from '@tiptap/extension-link';
import { BulletList, ListItem, ListKeymap, OrderedList } from '@tiptap/extension-list';
import { Paragraph } from '@tiptap/extension-paragraph';
import { Text } from '@tiptap/extension-text';
import { Underline } from '@tiptap/extension-underline';
import { UndoRedo } from '@tiptap/extensions';

/** 'basic' is paragraphs, bold, italic and links. 'full' adds underline and lists. */
export type Markup = 'basic' | 'full';

// The server keeps no `start`, so only "1. " may begin a numbered list.
const NumberedList = OrderedList.extend({
  addAttributes: () => ({}),
  addInputRules() {
    return [wrappingInputRule({ find: /^1\.\s$/, type: this.type })];
  },
});

/** Its schema is all that it can hold, so pasted text loses any other markup. */
export function createEditor(
  element: HTMLElement | null,
  content: string,
  markup: Markup = 'basic',
): Editor {
  // What is typed after a link is not part of it.
  const link = Link.extend({ inclusive: false }).configure({
    openOnClick: false,
    defaultProtocol: 'https',
    isAllowedUri: (href) => SAFE_LINK.test(href),
    HTMLAttributes: { target: null, rel: null },
  });

  const more = markup === 'full' ? [Underline, BulletList, NumberedList, ListItem, ListKeymap] : [];

  return new Editor({
    element,
    content,
    injectCSS: false,
    extensions: [Document, Paragraph, Text, HardBreak, Bold, Italic, link, UndoRedo, ...more],
  });
}
