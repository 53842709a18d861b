import { ANNOUNCEMENT_TAGS } from '@tern/shared/domain';
import { SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { RichText } from '@tern/shared/ui/rich-text';
import { render } from '@testing-library/react';
import { createEditor } from './create-editor';

const BRAND = { colors: {}, fonts: {}, map: { markerColors: {} } };
const HOSTILE =
  '<p onclick="x()"><strong>a</strong><img src="x" onerror="x()"><script>x()</script>' +
  '<a href="javascript:x()">b</a><a href="https://example.org">c</a></p>';

test('text from the API is cleaned before it is shown', () => {
  const { container } = render(
    <SiteContext value={{ brand: BRAND }}>
      <ThemeProvider>
        <RichText html={HOSTILE} />
      </ThemeProvider>
    </SiteContext>,
  );

  expect(container.querySelector('p').outerHTML).toBe(
    '<p><strong>a</strong><a>b</a><a href="https://example.org">c</a></p>',
  );
});

test('the editor holds only what the server keeps', () => {
  const editor = createEditor(document.createElement('div'), HOSTILE);

  expect(editor.getHTML()).toBe('<p><strong>a</strong>b<a href="https://example.org">c</a></p>');
  editor.destroy();
});

test('with full markup, the editor loses nothing that an announcement may hold', () => {
  const html =
    '<p><strong>a</strong><em>b</em><u>c</u><br><a href="/map">d</a></p>' +
    '<ul><li><p>e</p><ol><li><p>f</p></li></ol></li></ul>';
  const synonyms = ['b', 'i'];
  const editor = createEditor(document.createElement('div'), html, 'full');

  expect(ANNOUNCEMENT_TAGS.filter((tag) => !new RegExp(`<${tag}\\b`).test(html))).toEqual(synonyms);
  expect(editor.getHTML()).toBe(html);
  editor.destroy();
});
