import { ANNOUNCEMENT_TAGS, SAFE_LINK } from '@tern/shared/domain';
import fc from 'fast-check';
import { sanitizeText } from './sanitize';

const joined = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));

it.each([
  ['<p style="color:red" onclick="x()">A <b>b</b></p>', '<p>A <b>b</b></p>'],
  ['A<script>x()</script><style>p{}</style><img src=x onerror=x()>', 'A'],
  ['<h1>A</h1><iframe src="https://example.org"></iframe>', '<p>A</p>'],
  ['<a href="/map?a=1&b=2" target="_top">A</a>', '<a href="/map?a=1&amp;b=2">A</a>'],
  ['<a href="HTTPS://example.org">A</a>', '<a href="HTTPS://example.org">A</a>'],
  ['<a href="data:,">A</a> <a href="/map">B</a> C', 'A <a href="/map">B</a> C'],
  ['<div><h1>A</h1></div><div><b>B</b></div>', '<p>A</p><b>B</b>'],
  ['<a href="//b.org"><b>A</b></a><i>B</i>', '<b>A</b><i>B</i>'],
  ['Waves < 3 ft & falling', 'Waves &lt; 3 ft &amp; falling'],
])('cleans %s', (html, clean) => {
  expect(sanitizeText(html)).toBe(clean);
  expect(sanitizeText(clean)).toBe(clean);
});

it.each([
  'javascript:x()',
  '&#106;avascript:x()',
  '//b.org',
  '/\\b.org',
  '/\t/b.org',
  'mailto:a@b.org',
  'map',
  '',
])('keeps only the words of a link to %j', (href) =>
  expect(sanitizeText(`<a href="${href}">A</a>`)).toBe('A'),
);

it('leaves no other tag or attribute', () => {
  const html = joined(
    '<',
    '>',
    '</',
    'a',
    'p',
    'svg',
    'script',
    ' href=',
    ' onload=',
    '"',
    '/x',
    '<!--',
  );
  const allowed = new RegExp(`</?(${ANNOUNCEMENT_TAGS.join('|')})( /)?>|<a href="/[^"<>]*">`, 'g');

  fc.assert(
    fc.property(html, (text) => !sanitizeText(`A${text}`).replace(allowed, '').includes('<')),
  );
});

it('takes no path that leads to another site', () => {
  const path = joined('/', '\\', '\t', '\n', ' ', '.', '@', ':', 'b.org').map((rest) => `/${rest}`);

  fc.assert(
    fc.property(
      path,
      (url) => !SAFE_LINK.test(url) || new URL(url, 'https://a.org').host === 'a.org',
    ),
  );
});
