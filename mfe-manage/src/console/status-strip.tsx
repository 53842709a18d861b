import {
  formatMomentAge,
  formatTime,
  momentIn,
  platformStatus,
  type Clock,
} from '@tern/shared/domain';
import {
  ConnectivityBadge,
  StatusBadge,
  StatusFact,
  useReadings,
  type Platform,
} from '@tern/shared/platform';
import { useClock, useIsMobile, usePreferences } from '@tern/shared/runtime';
import { Flex, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { EventIcon } from './event-icon';

const DETAIL = { textStyle: 'caption', color: 'muted', fontWeight: 500 } as const;

/** A platform that is deployed but silent is unavailable since its silence, not its deployment. */
function sinceWord(platform: Platform, clock: Clock): string {
  const isSilent = platformStatus(platform, clock) === 'unavailable';

  return isSilent && platform.platform_event === 'activated' ? 'deployed' : 'since';
}

export function StatusStrip({ platform }: { platform: Platform }): ReactElement {
  const clock = useClock();
  const { timeZone } = usePreferences();
  const isMobile = useIsMobile();
  const event = platform.obs_dataset_platform_assignment.platform.platform_event;
  // The summary's own time leaves out test readings.
  const times = useReadings(platform).all?.map(({ timestamp }) => timestamp) ?? [];
  const lastUpdated = Math.max(platform.last_updated ?? 0, ...times) || null;

  return (
    <Flex as="dl" layerStyle="card" py={2.5} w={{ base: 'full', md: 'auto' }}>
      <StatusFact name="Deployment">
        {event?.event === 'testing' ? (
          <>
            <EventIcon event="testing" /> Testing
          </>
        ) : (
          <StatusBadge status={platformStatus(platform, clock)} />
        )}{' '}
        {event && (
          <Span {...DETAIL}>
            {sinceWord(platform, clock)}{' '}
            {formatTime(Date.parse(event.event_time) / 1000, timeZone, isMobile ? 'date' : 'dated')}
          </Span>
        )}
      </StatusFact>
      <StatusFact name="Connection">
        <ConnectivityBadge lastUpdated={lastUpdated} />{' '}
        <Span {...DETAIL}>
          {lastUpdated === null
            ? 'no observations yet'
            : `updated ${formatMomentAge(momentIn(platform, lastUpdated), clock.nowSeconds)}`}
        </Span>
      </StatusFact>
    </Flex>
  );
}
