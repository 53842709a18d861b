import { formatMomentAge, momentIn, isSampledSite, platformStatus } from '@tern/shared/domain';
import { ConnectivityBadge, StatusBadge, StatusFact } from '@tern/shared/platform';
import { useClock } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Flex, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function StatusCard({ platform }: { platform: Platform }): ReactElement {
  const clock = useClock();
  const { last_updated: lastUpdated } = platform;
  const age =
    lastUpdated === null
      ? null
      : formatMomentAge(momentIn(platform, lastUpdated), clock.nowSeconds);

  return (
    <Flex as="dl" layerStyle="card" py={2.5} w={{ base: 'full', md: 'auto' }}>
      <StatusFact name="Status">
        <StatusBadge status={platformStatus(platform, clock)} />
      </StatusFact>

      {/* A site that is visited by boat has no connection to lose. */}
      {isSampledSite(platform.platform_type) ? (
        <StatusFact name="Last sample">{age ?? 'None yet'}</StatusFact>
      ) : (
        <StatusFact name="Connection">
          <ConnectivityBadge lastUpdated={lastUpdated} />{' '}
          <Span textStyle="caption" color="muted" fontWeight={500}>
            {age ? `updated ${age}` : 'no observations yet'}
          </Span>
        </StatusFact>
      )}
    </Flex>
  );
}
