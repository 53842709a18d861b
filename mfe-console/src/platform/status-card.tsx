import {
  connectivity,
  formatMomentAge,
  momentIn,
  isSampledSite,
  platformStatus,
  type Connectivity,
} from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { useClock } from '@tern/shared/runtime';
import { Box, FIXED_COLORS, Flex, Span, chakra } from '@tern/shared/ui';
import { Wifi, WifiLow, WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Platform } from './identity';

const SIGNALS: Record<Connectivity, ReactElement> = {
  Online: <Wifi size={16} color={FIXED_COLORS.pass} />,
  Delayed: <WifiLow size={16} color={FIXED_COLORS.suspectInk} />,
  Offline: <WifiOff size={16} color={FIXED_COLORS.neutral} />,
};

function Fact({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <Box px={{ base: 3.5, md: 5 }} borderLeft="divider" _first={{ borderLeft: 'none' }}>
      <chakra.dt textStyle="eyebrow" color="muted">
        {name}
      </chakra.dt>
      <Flex as="dd" alignItems="center" columnGap={1.5} flexWrap="wrap" fontWeight={700}>
        {children}
      </Flex>
    </Box>
  );
}

export function StatusCard({ platform }: { platform: Platform }): ReactElement {
  const clock = useClock();
  const { last_updated: lastUpdated } = platform;
  const signal = connectivity(lastUpdated, clock.nowSeconds);
  const age =
    lastUpdated === null
      ? null
      : formatMomentAge(momentIn(platform, lastUpdated), clock.nowSeconds);

  return (
    <Flex as="dl" layerStyle="card" py={2.5} w={{ base: 'full', md: 'auto' }}>
      <Fact name="Status">
        <StatusBadge status={platformStatus(platform, clock)} />
      </Fact>

      {/* A site that is visited by boat has no connection to lose. */}
      {isSampledSite(platform.platform_type) ? (
        <Fact name="Last sample">{age ?? 'None yet'}</Fact>
      ) : (
        <Fact name="Connection">
          {SIGNALS[signal]} {signal}{' '}
          <Span textStyle="caption" color="muted" fontWeight={500}>
            {age ? `updated ${age}` : 'no observations yet'}
          </Span>
        </Fact>
      )}
    </Flex>
  );
}
