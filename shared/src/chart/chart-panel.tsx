import { useBrand, usePreferences } from '@tern/shared/runtime';
import { Box, VisuallyHidden } from '@tern/shared/ui';
import { useMemo, type ReactElement } from 'react';
import { Cursor, type Pointing } from './cursor';
import { buildFigure, lookOf } from './figure/build-figure';
import { measured, type ChartSeries } from './figure/model';
import type { Panel } from './figure/panels';
import { describeSeries, readingTimes, readoutAt, speakReadout } from './figure/readout';
import { Plot, PlotWithBars } from './lazy-plot';
import { SeriesKey } from './legend';
import { Tooltip } from './tooltip';

export interface ChartPanelProps extends Pointing {
  panel: Panel;
  /** Those of every panel, as the tooltip reads them all out. */
  allSeries: ChartSeries[];
  title: string;
  isNamed: boolean;
}

export function ChartPanel(props: ChartPanelProps): ReactElement {
  const { panel, allSeries, title, isNamed, ...pointing } = props;
  const brand = useBrand();
  const { system } = usePreferences();
  const { figure, stops, caption } = useMemo(
    () => ({
      figure: buildFigure(panel, lookOf(brand)),
      stops: readingTimes(panel).map((timestamp) => ({ timestamp })),
      caption: measured(panel.series).map((series) => describeSeries(series, panel.timeZone)),
    }),
    [panel, brand],
  );
  const unlabelled = panel.series.filter(
    ({ points }) => !panel.hasLineLabels || points.length === 0,
  );

  return (
    <Box as="figure" aria-label={title}>
      {isNamed && <SeriesKey series={unlabelled} />}

      <Box position="relative" style={{ height: panel.frame.height }}>
        <Box aria-hidden position="absolute" inset={0} overflow="hidden">
          {panel.showsBars ? <PlotWithBars figure={figure} /> : <Plot figure={figure} />}
        </Box>
        <Cursor
          {...pointing}
          label={`${title}, reading by reading`}
          frame={panel.frame}
          window={panel.window}
          stops={stops}
          speak={(at) => speakReadout(readoutAt(panel, at, system))}
        >
          {(at) => (
            <Tooltip
              panel={panel}
              readout={readoutAt({ ...panel, series: allSeries }, at, system)}
            />
          )}
        </Cursor>
      </Box>

      <VisuallyHidden as="figcaption">{caption.join(' ')}</VisuallyHidden>
    </Box>
  );
}
