import type { ShownChart } from '@tern/shared/chart';
import { dialogOnDemand, offerSignUp } from '@tern/shared/platform';
import { useIsMobile, useSwitch } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Button } from '@tern/shared/ui';
import { Share2 } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';

const ChartDialog = dialogOnDemand(async () => (await import('./chart-dialog')).ChartShareDialog);
const PlatformDialog = dialogOnDemand(
  async () => (await import('./platform-dialog')).PlatformShareDialog,
);

function ShareButton(props: ComponentProps<typeof Button>): ReactElement {
  const isMobile = useIsMobile();

  return (
    <Button aria-label="Share" aria-haspopup="dialog" shape={isMobile ? 'icon' : 'text'} {...props}>
      <Share2 size={16} /> {!isMobile && 'Share'}
    </Button>
  );
}

export function PlatformShareButton({ platform }: { platform: Platform }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (platform.platform_type === 'sampling_location') return null;

  const close = (): void => {
    setOpen(false);
    offerSignUp();
  };

  return (
    <>
      <ShareButton onClick={() => setOpen(true)} />
      {isOpen && <PlatformDialog platform={platform} onClose={close} />}
    </>
  );
}

/** Shares the chart as it stood when the button was pressed. */
export function ChartShareButton({
  platform,
  chart,
}: {
  platform: Platform;
  chart: ShownChart | undefined;
}): ReactElement | null {
  const [offered, setOffered] = useState<ShownChart>();
  if (!useSwitch('socialSharing')) return null;

  const close = (): void => {
    setOffered(undefined);
    offerSignUp();
  };

  return (
    <>
      <ShareButton disabled={!chart} onClick={() => setOffered(chart)} />
      {offered && <ChartDialog platform={platform} chart={offered} onClose={close} />}
    </>
  );
}
