import {
  formatMomentAge,
  formatTime,
  isSampledSite,
  momentIn,
  platformStatus,
  type Clock,
} from '@tern/shared/domain';
import { ConnectivityBadge, StatusBadge, StatusFact } from '@tern/shared/platform';
import { useClock, useIsMobile, usePreferences } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Flex, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { EventIcon } from './event-icon';
import { useLastReport } from './use-last-report';

const DETAIL = { textStyle: 'caption', color: 'muted', fontWeight: 500 } as const;
const FACTS = { '& dt': { whiteSpace: 'nowrap' } } as const;

/** A platform that is deployed but silent is unavailable since its silence, not its deployment. */
function sinceWord(platform: Platform, clock: Clock): string {
  const isSilent = platformStatus(platform, clock) === 'unavailable';

  return isSilent && platform.platform_event === 'activated' ? 'deployed' : 'since';
}

function Connection({ platform }: { platform: Platform }): ReactElement {
  const { nowSeconds } = useClock();
  const last = useLastReport(platform);
  if (last === undefined) return <StatusFact name="Connection">–</StatusFact>;

  const age = last === null ? null : formatMomentAge(momentIn(platform, last), nowSeconds);

  // A site that is visited by boat has no connection to lose.
  return isSampledSite(platform.platform_type) ? (
    <StatusFact name="Last sample">{age ?? 'None yet'}</StatusFact>
  ) : (
    <StatusFact name="Connection">
      <ConnectivityBadge lastUpdated={last} />{' '}
      <Span {...DETAIL}>{age ? `updated ${age}` : 'no observations yet'}</Span>
    </StatusFact>
  );
}

export function StatusStrip({ platform }: { platform: Platform }): ReactElement {
  const clock = useClock();
  const { timeZone } = usePreferences();
  const isMobile = useIsMobile();
  const event = platform.obs_dataset_platform_assignment.platform.platform_event;

  return (
    <Flex as="dl" layerStyle="card" py={2.5} w={{ base: 'full', md: 'auto' }} css={FACTS}>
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
      <Connection platform={platform} />
    </Flex>
  );
}
