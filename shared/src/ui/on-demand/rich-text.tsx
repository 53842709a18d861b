import { ANNOUNCEMENT_TAGS, SAFE_LINK } from '@tern/shared/domain';
import { Box, type SystemStyleObject } from '@tern/shared/ui';
import DOMPurify from 'dompurify';
import { useMemo, type ReactElement } from 'react';

const RULES = {
  ALLOWED_TAGS: ANNOUNCEMENT_TAGS,
  ALLOWED_ATTR: ['href'],
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false,
  ALLOWED_URI_REGEXP: SAFE_LINK,
};

export const PROSE: SystemStyleObject = {
  overflowWrap: 'anywhere',
  '& > * + *': { mt: 2 },
  '& ul': { pl: 5, listStyle: 'disc' },
  '& ol': { pl: 5, listStyle: 'decimal' },
  '& :is(b, strong)': { fontWeight: 700 },
  '& :is(i, em)': { fontStyle: 'italic' },
  '& a[href]': { color: 'primary', fontWeight: 600, textDecoration: 'underline' },
};

/** The API may be another operator's, so its HTML is cleaned here too. */
export function RichText({ html }: { html: string }): ReactElement {
  const clean = useMemo(() => ({ __html: DOMPurify.sanitize(html, RULES) }), [html]);

  return <Box css={PROSE} dangerouslySetInnerHTML={clean} />;
}
