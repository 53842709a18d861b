import { SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render } from '@testing-library/react';
import { SensorValue } from './sensor-value';

const BRAND = { colors: {}, fonts: {}, map: { markerColors: {} } };
const DEGREES = { id: 'degree', symbol: '°', scale: 1, offset: 0 };

test.each([
  [257, 'from', '257° from WSW'],
  [0, 'toward', '0° toward N'],
  [12, undefined, '12°'],
] as const)('%d degrees with the sense %s read "%s"', (value, sense, text) => {
  const { container } = render(
    <SiteContext value={{ brand: BRAND, site: {} } as never}>
      <ThemeProvider>
        <SensorValue value={value} unit={DEGREES} configuration={{ sense }} />
      </ThemeProvider>
    </SiteContext>,
  );

  expect(container.textContent).toBe(text);
});
