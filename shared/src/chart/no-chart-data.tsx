import { formatTime } from '@tern/shared/domain';
import { EmptyState, Link, Text } from '@tern/shared/ui';
import { CalendarOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PeriodState } from './period/use-period';

export interface NoChartDataProps {
  state: PeriodState;
  /** When the newest reading of any series was taken, if there is one. */
  lastTimestamp: number | undefined;
}

export function NoChartData({ state, lastTimestamp }: NoChartDataProps): ReactElement {
  return (
    <EmptyState
      flex={1}
      icon={<CalendarOff />}
      title="No data available for selected date range. Try selecting a different date range."
    >
      {lastTimestamp !== undefined && (
        <>
          <Text color="muted" textStyle="small">
            The last reading was on {formatTime(lastTimestamp, state.time.timeZone, 'dated')}.
          </Text>
          <Link to={state.searchEndingAt(lastTimestamp)}>See the last readings</Link>
        </>
      )}
    </EmptyState>
  );
}
