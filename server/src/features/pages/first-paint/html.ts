import { escapeUTF8 } from 'entities';

/** Markup that is safe to send. */
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.text;
  if (typeof content === 'object') return content?.map(render).join('') ?? '';

  return content === false || content === undefined ? '' : escapeUTF8(String(content));
}

/** Escapes all that is put into it, except other markup. Its own line breaks and indents are left out. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(
    parts.map((part, at) => part.replace(/\n\s*/g, '') + render(contents[at])).join(''),
  );
}

/** For styles made of constants, numbers and a brand's checked values. Never a user's text. */
export function style(rules: string): Html {
  return new Html(`<style>${rules.replace(/\n\s*/g, '')}</style>`);
}

/** Holds the place of a control that only the app can work. Its words give it its width. */
export function standIn(kind: string, words = ''): Html {
  return markup`<span class="stand-in ${kind}" data-words="${words}" aria-hidden="true"></span>`;
}
