import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen } from '@testing-library/react';
import { pin } from '../testing/pins';
import { ActionBar } from './action-bar';

const ON = { favorites: true, userAlerts: true, downloadData: true, platformComparison: true };
const ALWAYS = [
  'Mark As Favorite',
  'Create an Alert',
  'Compare',
  'Share Platform',
  'Report an Issue',
];

test.each([
  ['moored_buoy', ON, '/data-console/7', [...ALWAYS, 'Download Data']],
  ['esp_site', ON, undefined, [...ALWAYS, 'Download Data']],
  ['sampling_location', ON, '/data-console/platforms/7/7/historical', ALWAYS],
  ['tower', {}, '/data-console/7', ['Share Platform', 'Report an Issue']],
])('a %s with the switches %j', (platform_type, switches, page, buttons) => {
  const brand = { colors: {}, fonts: {}, map: { markerColors: {} }, switches };

  render(
    <SiteContext value={{ brand, site: {} }}>
      <ThemeProvider>
        <QueryClientProvider client={createQueryClient()}>
          <BrowserRouter>
            <ActionBar platform={pin(7, { platform_type }).platform} />
          </BrowserRouter>
        </QueryClientProvider>
      </ThemeProvider>
    </SiteContext>,
  );

  expect(screen.queryByRole('link', { name: 'Dive Deeper' })?.getAttribute('href')).toBe(page);
  expect(screen.getAllByRole('button').map((button) => button.getAttribute('aria-label'))).toEqual(
    buttons,
  );
});
