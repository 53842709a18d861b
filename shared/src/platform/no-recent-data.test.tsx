import { BrowserRouter, SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen } from '@testing-library/react';
import { NoRecentData } from './no-recent-data';

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };

test.each([
  ['testing', /being tested\.Its test readings are not shown as observations\. View/],
  ['activated', /It has not sent a reading yet\.View/],
  ['recovered', /^It looks like this platform has been recovered for the season\./],
])('a platform with no observations whose event is %s says why', (platform_event, text) => {
  const { container } = render(
    <SiteContext value={SITE}>
      <ThemeProvider>
        <BrowserRouter>
          <NoRecentData platform={{ platform_event, obs_dataset_id: 7 }} readings={[]} />
        </BrowserRouter>
      </ThemeProvider>
    </SiteContext>,
  );

  expect(container).toHaveTextContent(text);
  expect(screen.getByRole('link', { name: 'View non-real-time data' })).toHaveAttribute(
    'href',
    expect.stringContaining('obs_7'),
  );
});
