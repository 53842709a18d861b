import { escapeUTF8 } from 'entities';

/** HTML that is safe to send. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | Markup[] | string | false | undefined;

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('');

  return part instanceof Markup ? part.text : escapeUTF8(part || '');
}

/** A template whose strings are escaped. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(literals.map((literal, index) => literal + render(parts[index])).join(''));
}
