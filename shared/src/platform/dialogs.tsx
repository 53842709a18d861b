import { notify } from '@tern/shared/ui';
import { useEffect, useEffectEvent, useState, type ComponentType, type ReactElement } from 'react';

/** A dialog has no place in the page for Retry. If its code fails to come, it says so and closes. */
export function dialogOnDemand<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactElement | null {
    const [loaded, setLoaded] = useState<{ Dialog: ComponentType<Props> }>();
    const giveUp = useEffectEvent(() => {
      notify.error('That could not be loaded. Check your connection, then try again.');
      props.onClose();
    });

    useEffect(() => {
      load().then(
        (Dialog) => setLoaded({ Dialog }),
        () => giveUp(),
      );
    }, []);

    return loaded ? <loaded.Dialog {...props} /> : null;
  };
}

/** Each is open for as long as it is rendered. */
export const DownloadDialog = dialogOnDemand(
  async () => (await import('./download/download-dialog')).DownloadDialog,
);
export const ReportIssueDialog = dialogOnDemand(
  async () => (await import('./report/report-dialog')).ReportDialog,
);
export const WebcamDialog = dialogOnDemand(
  async () => (await import('./media/webcam-dialog')).WebcamDialog,
);
