import { SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen } from '@testing-library/react';
import { readoutAt } from './figure/readout';
import { START, panelsOf, seriesOf } from './testing/series';
import { Tooltip } from './tooltip';

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };

test('each value stands under its own time, which is not repeated', () => {
  const later = Array(300).fill(9);
  const [panel] = panelsOf([
    seriesOf([null, 1, ...later]),
    seriesOf([2, ...later], { parameterId: 2, label: 'Middle' }),
    seriesOf([3, ...later], { parameterId: 3, label: 'Bottom' }),
  ]);

  render(
    <SiteContext value={SITE}>
      <ThemeProvider>
        <Tooltip panel={panel} readout={readoutAt(panel, START, 'metric')} />
      </ThemeProvider>
    </SiteContext>,
  );

  expect(screen.getByTestId('chart-tooltip')).toHaveTextContent(
    /^Wed, Jul 1, 12:10 am EDTSurface 1.00 mWed, Jul 1, 12:00 am EDTMiddle 2.00 mBottom 3.00 m$/,
  );
});
