import Plotly from 'plotly.js/lib/core';
import { useState, type ReactElement } from 'react';
import createPlotlyComponent from 'react-plotly.js/factory';
import type { Figure } from './figure/build-figure';

// The core holds the scatter trace. Any other kind is registered here, and nowhere else.
const PlotlyFigure = createPlotlyComponent(Plotly);

// Plotly's own pointer handling would stop a finger from scrolling the page, and ignores the keyboard.
const CONFIG = { staticPlot: true };

function markDrawn(): void {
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
