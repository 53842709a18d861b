import fc from 'fast-check';
import { HttpProblem } from '../../infra/errors';
import { cleanSvg } from './clean-svg';

const XMLNS = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
const svg = (content: string) => `<svg ${XMLNS}>${content}</svg>`;

test('a drawing with its own fonts, pictures and clips stays as it is', () => {
  const drawing = svg(
    '<style>@font-face{src:url(data:font/woff2;base64,AAAA)}</style>' +
      '<image href="data:image/png;base64,AAAA"></image><use xlink:href="#a"></use>' +
      '<g clip-path="url(#a)"><text x="1">Waves &lt; 1 ft &amp; url(calm)</text></g>',
  );

  expect(cleanSvg(drawing)).toBe(drawing);
});

test('what draws nothing is left out', () => {
  const prolog = '<?xml version="1.0"?><?xml-stylesheet href="/a.css"?><!DOCTYPE svg SYSTEM "/a">';
  const noted = '<!-- note --><g xml:base="/a/" data-text="a\\b"><![CDATA[<script>]]></g>';

  expect(cleanSvg(prolog + svg(noted))).toBe(svg('<g>&lt;script&gt;</g>'));
});

test.each([
  ['<script>1</script>', '<script> is not allowed'],
  ['<s:script xmlns:s="http://www.w3.org/2000/svg"/>', '<script> is not allowed'],
  ['<style xmlns="http://www.w3.org/1999/xhtml"/>', '<style> is not allowed'],
  ['<foreignObject/>', '<foreignObject> is not allowed'],
  ['<a href="#a"/>', '<a> is not allowed'],
  ['<set attributeName="href" to="/a"/>', '<set> is not allowed'],
  ['<style><g/></style>', '<g> is not allowed'],
  ['<g onload="1"/>', 'event handlers'],
  ['<g OnClick="1"/>', 'event handlers'],
  ['<image href="/a.png"/>', 'href of <image>'],
  ['<image href="data:text/html;base64,AAAA"/>', 'href of <image>'],
  ['<use xlink:href="/a.svg#a"/>', 'href of <use>'],
  ['<use href="data:image/svg+xml;base64,AAAA"/>', 'href of <use>'],
  ['<g fill="url(/a.svg#a)"/>', 'attribute of <g>'],
  ['<g style="fill: &#85;RL( \'/a\')"/>', 'attribute of <g>'],
  ['<style>@import "/a.css";</style>', '<style> must not'],
  ['<style>@im<!-- -->port "/a.css";</style>', '<style> must not'],
  ['<style>g{fill:\\75rl(/a)}</style>', '<style> must not'],
  ['<style>svg{background:image-set("/a.png" 1x)}</style>', '<style> must not'],
  ['<g>'.repeat(64), 'nested over 64'],
  ['<g>', 'not well-formed'],
])('%s is refused', (content, cause) => {
  expect(() => cleanSvg(svg(content))).toThrow(cause);
});

test.each([
  ['<html/>', 'must begin <svg'],
  ['<svg/>', 'must begin <svg'],
  [' ', 'not well-formed'],
  [`<!DOCTYPE svg [<!ENTITY a "b">]>${svg('&a;')}`, 'not well-formed'],
])('the file %s is refused', (file, cause) => {
  expect(() => cleanSvg(file)).toThrow(cause);
});

test('any markup is refused with a reason, or comes out inert and settled', () => {
  const piece = fc.constantFrom(
    ...['<g>', '</g>', '<g ', '/>', '<script/>', 'onload="1"', 'href="/a"', 'fill="red"'],
    ...['<![CDATA[', ']]>', '<!--', '-->', '&lt;', '"', '<style>', '</style>', 'a'],
  );

  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      let cleaned: string;
      try {
        cleaned = cleanSvg(svg(pieces.join('')));
      } catch (error) {
        return void expect(error).toBeInstanceOf(HttpProblem);
      }

      expect(cleaned).not.toMatch(/<script|<[^>]*(onload|href)=/);
      expect(cleanSvg(cleaned)).toBe(cleaned);
    }),
  );
});
