import { lazyComponent } from '@tern/shared/runtime';
import type * as PlotModule from './plot';

function loadPlot(): Promise<typeof PlotModule> {
  return import(/* webpackChunkName: "plotly" */ './plot');
}

export const Plot = lazyComponent(async () => (await loadPlot()).Plot);

export const PlotWithBars = lazyComponent(async () => {
  const [{ Plot }] = await Promise.all([loadPlot(), import('./plotly-with-bars')]);

  return Plot;
});

/** Starts the download beside that of the readings. A failure shows when the chart needs it. */
export function fetchPlotly(): void {
  loadPlot().catch(() => undefined);
}
