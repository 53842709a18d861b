import Plotly from 'plotly.js/lib/core';
import { useState, type ReactElement } from 'react';
import createPlotlyComponent from 'react-plotly.js/factory';
import type { Figure } from './figure/build-figure';

// The core holds only the scatter trace. Bars are registered by a file that loads on demand.
const PlotlyFigure = createPlotlyComponent(Plotly);

// Plotly's own pointer handling would stop a finger from scrolling the page, and ignores the keyboard.
const CONFIG = { staticPlot: true };

function markDrawn(_figure: unknown, element: Readonly<HTMLElement>): void {
  element.setAttribute('data-drawn', 'chart');
  requestAnimationFrame(() => setTimeout(() => performance.mark('tern:chart')));
}

export function Plot({ figure }: { figure: Figure }): ReactElement {
  const [error, setError] = useState<Error | null>(null);
  if (error) throw error;

  return (
    <PlotlyFigure
      data={figure.data}
      layout={figure.layout}
      config={CONFIG}
      style={{ position: 'absolute', inset: 0 }}
      onInitialized={markDrawn}
      onError={setError}
    />
  );
}
