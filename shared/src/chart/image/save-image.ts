import { bus, saveFile } from '@tern/shared/runtime';
import { notify } from '@tern/shared/ui';
import { chartFileName, renderChartImage, type ImageFormat, type ShownChart } from './shown-chart';

/** Downloads a chart's picture, and says so if that fails. Resolves to whether it worked. */
export async function saveChartImage(
  chart: ShownChart,
  format: ImageFormat,
  scale = 1,
): Promise<boolean> {
  try {
    const image = await renderChartImage(chart, format, scale);

    saveFile(chartFileName(chart.title, chart.model, format), image);
    bus.emit('analytics:event', { name: 'download', properties: { format } });
    return true;
  } catch {
    notify.error('The image could not be made. Check your connection, then try again.');
    return false;
  }
}
