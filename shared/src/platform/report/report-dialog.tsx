import type { ReactElement } from 'react';
import { SummaryDialog, type PlatformDialogProps } from '../summary-dialog';
import { ReportForm } from './report-form';

export function ReportDialog(props: PlatformDialogProps): ReactElement {
  return (
    <SummaryDialog title="Report an Issue" {...props}>
      {(summary) => <ReportForm summary={summary} firstTopic="readings" onClose={props.onClose} />}
    </SummaryDialog>
  );
}
