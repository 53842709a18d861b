import { escapeUTF8 } from 'entities';

/** HTML that is safe to send. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'object') return content?.map(render).join('') ?? '';

  return content === false || content === undefined ? '' : escapeUTF8(String(content));
}

/** A template that escapes all that is put into it, except other markup. */
export function markup(literals: readonly string[], ...contents: Content[]): Markup {
  return new Markup(literals.map((literal, at) => literal + render(contents[at])).join(''));
}
