import { SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { fireEvent, render, screen } from '@testing-library/react';
import { toColumn } from './column-choice';
import { ColumnList } from './column-list';

const BRAND = { colors: {}, fonts: {}, map: { markerColors: {} } };

/** 160 columns, of which these are not read. */
function wideFile(unread: number[], onMap = jest.fn()) {
  const columns = Array.from({ length: 160 }, (_, index) => {
    const report = { name: `probe_${index}`, role: unread.includes(index) ? 'ignore' : 'time' };

    return toColumn(report as never, undefined, undefined, []);
  });

  return (
    <SiteContext value={{ brand: BRAND, site: {} } as never}>
      <ThemeProvider>
        <ColumnList columns={columns} parameters={[]} onMap={onMap} />
      </ThemeProvider>
    </SiteContext>
  );
}

const listed = () => screen.queryAllByText(/^probe_/).map(({ textContent }) => textContent);
const type = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

test('a wide file is listed a page at a time, and any column can be found and mapped', () => {
  const onMap = jest.fn();

  render(wideFile([], onMap));
  expect(listed()).toHaveLength(20);
  fireEvent.click(screen.getByLabelText('Next'));
  expect(listed()[0]).toBe('probe_20');
  fireEvent.click(screen.getByText('Next columns'));
  expect(listed()[0]).toBe('probe_40');

  type('Find a column', '159');
  type('Read probe_159 as', ':site');
  expect(onMap).toHaveBeenCalledWith({ probe_159: { role: 'site' } });

  type('Find a column', 'wind');
  expect(screen.getByText('No column matches “wind”.')).toBeTruthy();
});

test('a column that was not read stays listed while it is mended', () => {
  const { rerender } = render(wideFile([3, 150]));

  fireEvent.click(screen.getByLabelText('Not read'));
  rerender(wideFile([3]));

  expect(listed()).toEqual(['probe_3', 'probe_150']);
});
