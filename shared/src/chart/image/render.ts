import { buildFigure, lookOf } from '../figure/build-figure';
import type { Panel } from '../figure/panels';
import { Plotly } from '../plotly-with-bars';
import { fetchEmbedded } from './embed';
import { IMAGE, drawPage } from './page';
import type { ImageFormat, ShownChart } from './shown-chart';

async function toPng(svg: Blob, scale: number): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  const canvas = new OffscreenCanvas(IMAGE.width * scale, IMAGE.height * scale);

  try {
    await image.decode();
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function render(chart: ShownChart, format: ImageFormat, scale: number): Promise<Blob> {
  const drawPanel = async (panel: Panel): Promise<string> => {
    const { width, height } = panel.frame;
    const figure = buildFigure(panel, lookOf(chart.brand));
    const url = await Plotly.toImage(figure, { format: 'svg', width, height });

    return decodeURIComponent(url.slice(url.indexOf(',') + 1));
  };

  const markup = await drawPage(chart, drawPanel, await fetchEmbedded(chart.brand));
  const svg = new Blob([markup], { type: 'image/svg+xml' });

  return format === 'svg' ? svg : toPng(svg, scale);
}
