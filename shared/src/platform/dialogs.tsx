import { notify } from '@tern/shared/ui';
import { useEffect, useEffectEvent, useState, type ComponentType, type ReactElement } from 'react';
import type { PlatformDialogProps } from './summary-dialog';

type Dialog = ComponentType<PlatformDialogProps>;

/** A dialog has no place in the page for Retry. If its code fails to come, it says so and closes. */
function onDemand(load: () => Promise<Dialog>): Dialog {
  return function OnDemand(props: PlatformDialogProps): ReactElement | null {
    const [loaded, setLoaded] = useState<{ Dialog: Dialog }>();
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
export const DownloadDialog = onDemand(
  async () => (await import('./download/download-dialog')).DownloadDialog,
);
export const ReportIssueDialog = onDemand(
  async () => (await import('./report/report-dialog')).ReportDialog,
);
export const WebcamDialog = onDemand(
  async () => (await import('./media/webcam-dialog')).WebcamDialog,
);
