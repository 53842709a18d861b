import type { IceReport } from '@tern/shared/contract';
import { formatTime, icePlace, links } from '@tern/shared/domain';
import { useIceWords } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { Button, Link, Text } from '@tern/shared/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Row, RowNote, RowTitle } from '../admin/parts/rows';

export interface ReportRowProps {
  report: IceReport;
  onRemove: (report: IceReport) => void;
}

export function ReportRow({ report, onRemove }: ReportRowProps): ReactElement {
  const { timeZone } = usePreferences();
  const { thickness, conditions } = useIceWords()(report);
  const id = report.ice_report_id;

  return (
    <Row
      actions={
        <Button aria-label={`Remove report ${id}`} onClick={() => onRemove(report)}>
          <Trash2 size={16} /> Remove
        </Button>
      }
    >
      <RowTitle>
        {thickness} · <Link to={links.iceReports(report)}>{icePlace(report)}</Link>
      </RowTitle>
      <Text textStyle="caption">{conditions}</Text>
      <RowNote>
        {report.simulated ? 'Simulated report' : 'Report'} {id} ·{' '}
        {formatTime(Date.parse(report.obs_timestamp) / 1000, timeZone, 'dated')}
      </RowNote>
    </Row>
  );
}
