import { lazyComponent, useIsMobile, useSwitch } from '@tern/shared/runtime';
import { Button, LoadBoundary } from '@tern/shared/ui';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ShownChart } from './shown-chart';

const ImageDialog = lazyComponent(async () => (await import('./image-dialog')).ImageDialog);

/** Offers the chart as a picture or as numbers, as it stood when the button was pressed. */
export function ChartDownloadButton({
  chart,
}: {
  chart: ShownChart | undefined;
}): ReactElement | null {
  const [offered, setOffered] = useState<ShownChart>();
  const isMobile = useIsMobile();
  if (!useSwitch('downloadData')) return null;

  return (
    <>
      <Button
        variant="primary"
        aria-label="Download"
        shape={isMobile ? 'icon' : 'text'}
        disabled={!chart}
        onClick={() => setOffered(chart)}
      >
        <Download size={16} /> {!isMobile && 'Download'}
      </Button>

      {offered && (
        <LoadBoundary name="The dialog" fallback={null}>
          <ImageDialog chart={offered} onClose={() => setOffered(undefined)} />
        </LoadBoundary>
      )}
    </>
  );
}
