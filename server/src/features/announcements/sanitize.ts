import { ANNOUNCEMENT_TAGS, SAFE_LINK } from '@tern/shared/domain';
import sanitizeHtml from 'sanitize-html';
import { HttpProblem } from '../../infra/errors';

const RULES: sanitizeHtml.IOptions = {
  allowedTags: ANNOUNCEMENT_TAGS,
  allowedAttributes: { a: ['href'] },
  // The words of a refused link stay.
  exclusiveFilter: ({ tag, attribs }) =>
    tag === 'a' && !SAFE_LINK.test(attribs.href ?? '') && 'excludeTag',
  // Without a tag, a heading would run into the next line.
  transformTags: { h1: 'p', h2: 'p', h3: 'p', h4: 'p', h5: 'p', h6: 'p' },
};

export function sanitizeText(html: string): string {
  const clean = sanitizeHtml(html, RULES).trim();

  if (sanitizeHtml(clean, { allowedTags: [] }).trim()) return clean;
  throw new HttpProblem(422, 'announcement_text: has no words once unsafe HTML is removed');
}
