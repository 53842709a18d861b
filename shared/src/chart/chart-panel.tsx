import { lazyComponent, useBrand } from '@tern/shared/runtime';
import { Box, VisuallyHidden } from '@tern/shared/ui';
import { useMemo, type ReactElement } from 'react';
import { Cursor } from './cursor';
import { buildFigure } from './figure/build-figure';
import type { Panel } from './figure/panels';
import { describeSeries } from './figure/readout';
import { SeriesKey } from './legend';

// Plotly starts to load with this file, while the page around it renders and fetches its readings.
const Plot = lazyComponent(
  async () => (await import(/* webpackChunkName: "plotly", webpackPreload: true */ './plot')).Plot,
);

export interface ChartPanelProps {
  panel: Panel;
  title: string;
  isNamed: boolean;
  showsPoints: boolean;
}

export function ChartPanel({ panel, title, isNamed, showsPoints }: ChartPanelProps): ReactElement {
  const { fonts, colors } = useBrand();
  const figure = useMemo(
    () =>
      buildFigure(panel, {
        fontFamily: `"${fonts.body}", system-ui, sans-serif`,
        textColor: colors.muted,
        showsPoints,
      }),
    [panel, fonts, colors, showsPoints],
  );
  const unlabelled = panel.series.filter(
    ({ points }) => !panel.hasLineLabels || points.length === 0,
  );

  return (
    <Box as="figure" aria-label={title}>
      {isNamed && <SeriesKey series={unlabelled} />}

      <Box position="relative" style={{ height: panel.frame.height }}>
        <Box aria-hidden position="absolute" inset={0} overflow="hidden">
          <Plot figure={figure} />
        </Box>
        <Cursor panel={panel} label={`${title}, reading by reading`} />
      </Box>

      <VisuallyHidden as="figcaption">
        {panel.series.map((series) => describeSeries(series, panel.timeZone)).join(' ')}
      </VisuallyHidden>
    </Box>
  );
}
