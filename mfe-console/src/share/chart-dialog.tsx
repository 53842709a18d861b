import { renderChartImage, type ShownChart } from '@tern/shared/chart';
import { SHARE_DIALOG_PX, ShareResult, useAttempt } from '@tern/shared/platform';
import { useLocation } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Dialog } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';
import { fetchPublicParameters, publicChart } from './public-parts';

export interface ChartShareProps {
  platform: Platform;
  chart: ShownChart;
  onClose: () => void;
}

export function ChartShareDialog({ platform, chart, onClose }: ChartShareProps): ReactElement {
  const { pathname, search } = useLocation();
  const picture = useAttempt(async () =>
    renderChartImage(publicChart(chart, await fetchPublicParameters(platform)), 'png'),
  );

  return (
    <Dialog
      title="Share with your fellow lake enthusiasts"
      widthPx={SHARE_DIALOG_PX}
      onClose={onClose}
    >
      <ShareResult kind="chart" picture={picture} address={pathname + search} title={chart.title} />
    </Dialog>
  );
}
