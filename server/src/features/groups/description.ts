import { SAFE_LINK } from '@tern/shared/domain';
import sanitizeHtml from 'sanitize-html';
import { HttpProblem } from '../../infra/errors';

/** Without a tag of their own, these would run into the next line. */
const BLOCKS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'li', 'blockquote'];

/** Just what the editor can write, so that editing a description loses nothing. */
const RULES: sanitizeHtml.IOptions = {
  allowedTags: ['p', 'br', 'a', 'strong', 'em'],
  allowedAttributes: { a: ['href'] },
  // The words of a refused link stay.
  exclusiveFilter: ({ tag, attribs }) =>
    tag === 'a' && !SAFE_LINK.test(attribs.href ?? '') && 'excludeTag',
  transformTags: { b: 'strong', i: 'em', ...Object.fromEntries(BLOCKS.map((tag) => [tag, 'p'])) },
};

export function sanitizeDescription(html: string): string {
  const clean = sanitizeHtml(html, RULES).trim();

  if (/[^\s\p{C}]/u.test(sanitizeHtml(clean, { allowedTags: [] }))) return clean;
  throw new HttpProblem(422, 'description: must not be empty');
}
