import { SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render } from '@testing-library/react';
import { NoRecentData } from './no-recent-data';

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };

test.each([
  ['testing', /being tested\.Its test readings are not shown as observations\.$/],
  ['activated', /It has not sent a reading yet\.$/],
])('a platform with no observations whose event is %s says why', (platform_event, text) => {
  const { container } = render(
    <SiteContext value={SITE}>
      <ThemeProvider>
        <NoRecentData platform={{ platform_event }} readings={[]} />
      </ThemeProvider>
    </SiteContext>,
  );

  expect(container).toHaveTextContent(text);
});
