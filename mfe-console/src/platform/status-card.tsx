import { formatMomentAge, momentIn, isSampledSite, platformStatus } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { useClock } from '@tern/shared/runtime';
import { Box, Flex, Span, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { ConnectivityBadge } from './connectivity-badge';
import type { Platform } from './identity';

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
          <ConnectivityBadge lastUpdated={lastUpdated} />{' '}
          <Span textStyle="caption" color="muted" fontWeight={500}>
            {age ? `updated ${age}` : 'no observations yet'}
          </Span>
        </Fact>
      )}
    </Flex>
  );
}
