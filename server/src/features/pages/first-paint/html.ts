import { Markup, markup as spacious, type Content } from '../../../infra/http';

export type { Content, Markup };

const compact = (text: string): string => text.replace(/\n\s*/g, '');

/** Escapes all that is put into it, except other markup. Its own line breaks and indents are left out. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return spacious(parts.map(compact), ...contents);
}

/** For styles made of constants, numbers and a brand's checked values. Never a user's text. */
export function style(rules: string): Markup {
  return new Markup(`<style>${compact(rules)}</style>`);
}

/** Holds the place of a control that only the app can work. Its words give it its width. */
export function standIn(kind: string, words = ''): Markup {
  return markup`<span class="stand-in ${kind}" data-words="${words}" aria-hidden="true"></span>`;
}
