import { SiteContext, isUnreachable, lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary, ThemeProvider } from '@tern/shared/ui';
import { act, fireEvent, render, screen } from '@testing-library/react';

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };

test('a part that did not load can be closed, and loads by itself when the signal returns', async () => {
  const onClose = jest.fn();
  const Part = lazyComponent(async () => {
    if (isUnreachable.get()) throw new Error('No signal');
    return () => <p>Loaded</p>;
  });

  isUnreachable.set(true);
  render(
    <SiteContext value={SITE}>
      <ThemeProvider>
        <LoadBoundary name="The part" onClose={onClose}>
          <Part />
        </LoadBoundary>
      </ThemeProvider>
    </SiteContext>,
    { onCaughtError: () => {} },
  );

  fireEvent.click(await screen.findByRole('button', { name: 'Close' }, { timeout: 10_000 }));
  expect(onClose).toHaveBeenCalledTimes(1);

  act(() => isUnreachable.set(false));
  expect(await screen.findByText('Loaded', {}, { timeout: 10_000 })).toBeVisible();
});
