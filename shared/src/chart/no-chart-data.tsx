import { formatMoment, type Moment } from '@tern/shared/domain';
import { Button, EmptyState, Text } from '@tern/shared/ui';
import { CalendarOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SeriesSource } from './figure/model';
import type { PeriodState } from './period/use-period';
import { WholeRecord } from './period/whole-record';

export interface NoChartDataProps {
  state: PeriodState;
  sources: readonly SeriesSource[];
  /** When the newest reading of any series was taken, if there is one. */
  last: Moment | undefined;
}

export function NoChartData({ state, sources, last }: NoChartDataProps): ReactElement {
  return (
    <EmptyState
      flex={1}
      icon={<CalendarOff />}
      title="No data available for selected date range. Try selecting a different date range."
    >
      {last && (
        <>
          <Text color="muted" textStyle="small">
            The last reading was on {formatMoment(last, state.time.timeZone)}.
          </Text>
          <Button onClick={() => state.endAt(last.timestamp)}>See the last readings</Button>
        </>
      )}
      {(state.collectionStatus ?? 'active') === 'active' && (
        <WholeRecord sources={sources} onChange={state.setPeriod} />
      )}
    </EmptyState>
  );
}
