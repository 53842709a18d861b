import { obsDatasetSummaryQuery } from '@tern/shared/api';
import type { ObsDatasetSummary } from '@tern/shared/contract';
import { useQuery } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading } from '@tern/shared/ui';
import { Dialog, type DialogProps } from '@tern/shared/ui/dialog';
import type { ReactElement, ReactNode } from 'react';

export interface PlatformDialogProps {
  obsDatasetId: number;
  onClose: () => void;
}

interface SummaryDialogProps extends PlatformDialogProps, Pick<DialogProps, 'title' | 'widthPx'> {
  children: (summary: ObsDatasetSummary) => ReactNode;
}

/** A dialog about one platform, which waits for that platform's summary. */
export function SummaryDialog(props: SummaryDialogProps): ReactElement {
  const { obsDatasetId, children, ...dialog } = props;
  const { data, error, refetch } = useQuery(obsDatasetSummaryQuery(obsDatasetId));

  const body = (): ReactNode => {
    if (data) return data[0] ? children(data[0]) : <EmptyState title="Platform not found" />;
    if (!error) return <Loading />;

    return (
      <ErrorState
        title="The platform could not be loaded"
        error={error}
        onRetry={() => void refetch()}
      />
    );
  };

  return <Dialog {...dialog}>{body()}</Dialog>;
}
