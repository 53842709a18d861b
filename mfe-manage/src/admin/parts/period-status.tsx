import type { ReactElement } from 'react';
import { Status } from './rows';

export type Period = 'scheduled' | 'showing' | 'expired';

const LOOKS: Record<Period, { color: string; children: string }> = {
  scheduled: { color: 'primary', children: 'Scheduled' },
  showing: { color: 'pass', children: 'Showing' },
  expired: { color: 'neutral', children: 'Expired' },
};

export function PeriodStatus({ period }: { period: Period }): ReactElement {
  return <Status {...LOOKS[period]} />;
}
