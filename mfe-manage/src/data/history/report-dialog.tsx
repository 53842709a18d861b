import { importDetailsQuery } from '@tern/shared/api';
import type { ImportRecord } from '@tern/shared/contract';
import { counted } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { ErrorState, Loading, Text } from '@tern/shared/ui';
import { Dialog } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';
import { StoredReport } from '../report/stored-report';

export interface ReportDialogProps {
  obsDatasetId: number;
  record: ImportRecord;
  onClose: () => void;
}

export function ReportDialog({ obsDatasetId, record, onClose }: ReportDialogProps): ReactElement {
  const { data, error, refetch } = useQuery(importDetailsQuery(obsDatasetId, record.import_id));

  return (
    <Dialog title={record.filename} widthPx={720} onClose={onClose}>
      {data ? (
        <>
          <Text textStyle="small" color="muted" mb={3}>
            {counted(data.rows, 'row')}
            {data.options.timeZone &&
              ` · Times that name no zone were read as ${data.options.timeZone}`}
          </Text>
          <StoredReport report={data} />
        </>
      ) : error ? (
        <ErrorState
          title="The report could not be loaded"
          error={error}
          onRetry={() => void refetch()}
        />
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}
