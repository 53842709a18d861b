import {
  QueryClientProvider,
  SiteContext,
  createQueryClient,
  isUnreachable,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { act, render } from '@testing-library/react';
import { SheetHandle } from './sheet-handle';

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };

afterEach(() => isUnreachable.set(false));

test('while the call for warnings hangs, the sheet is never blank about them', () => {
  global.fetch = () => new Promise(() => {});

  const { container, unmount } = render(
    <SiteContext value={SITE}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <SheetHandle platformId={1} onExpand={() => {}} />
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );

  expect(container).toHaveTextContent('Checking for weather warnings...');
  act(() => isUnreachable.set(true));
  expect(container).toHaveTextContent('Weather warnings cannot be checked');
  unmount();
});
