import { connectivity, type Connectivity } from '@tern/shared/domain';
import { useClock } from '@tern/shared/runtime';
import { FIXED_COLORS, Span } from '@tern/shared/ui';
import { Wifi, WifiLow, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';

const SIGNALS: Record<Connectivity, ReactElement> = {
  Online: <Wifi size={16} color={FIXED_COLORS.pass} />,
  Delayed: <WifiLow size={16} color={FIXED_COLORS.suspectInk} />,
  Offline: <WifiOff size={16} color={FIXED_COLORS.neutral} />,
};

export function ConnectivityBadge({ lastUpdated }: { lastUpdated: number | null }): ReactElement {
  const signal = connectivity(lastUpdated, useClock().nowSeconds);

  return (
    <Span display="inline-flex" alignItems="center" gap={1.5}>
      {SIGNALS[signal]}
      {signal}
    </Span>
  );
}
