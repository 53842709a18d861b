import { dayAt, eventStatus, formatMoment, links } from '@tern/shared/domain';
import { RouterLink, isUnreachable, usePreferences, useStore } from '@tern/shared/runtime';
import { silenceMessage, type Reading } from '@tern/shared/scene';
import { Button, EmptyState, Link, Text } from '@tern/shared/ui';
import { Anchor, WifiOff, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlatformRef } from './use-readings';

export function useSilenceMessage({ platform_event }: PlatformRef): string {
  return silenceMessage(platform_event, useStore(isUnreachable));
}

/** Stands in for the tiles when the cutoff hides them all. `readings` are the latest, of any age. */
export function NoRecentData({
  platform,
  readings,
}: {
  platform: PlatformRef;
  readings: readonly Reading[];
}): ReactElement {
  const { timeZone } = usePreferences();
  const title = useSilenceMessage(platform);
  const isOffline = useStore(isUnreachable);
  const newest = Math.max(...readings.map(({ timestamp }) => timestamp));
  const last = readings.find(({ timestamp }) => timestamp === newest);
  const isTesting = platform.platform_event === 'testing';
  const isRecovered = eventStatus(platform.platform_event) === 'recovered';
  const lastTime = last && formatMoment(last, timeZone);

  return (
    <EmptyState
      icon={isTesting ? <Wrench /> : isRecovered ? <Anchor /> : <WifiOff />}
      title={title}
      // The server's picture has this too, and need not leave for it.
      data-drawn={undefined}
    >
      <Text color="muted" textStyle="small">
        {isTesting && 'Its test readings are not shown as observations. '}
        {lastTime &&
          `Its last ${isOffline ? 'known ' : ''}${isTesting ? 'observation' : 'reading'} was on ${lastTime}.`}
        {!lastTime && !isTesting && 'It has not sent a reading yet.'}
      </Text>
      {last && (
        <Button asChild>
          <RouterLink
            to={links.parameter(platform.obs_dataset_id, last.parameter.parameter_id, {
              date: dayAt(newest, timeZone),
              collectionStatus: platform.collectionStatus,
            })}
          >
            Chart its last readings
          </RouterLink>
        </Button>
      )}
      <Text textStyle="small" color="muted">
        <Link to={links.platformRecord(platform.obs_dataset_id)}>View non-real-time data</Link>
        <br />
        Its catalog record, with any archived files
      </Text>
    </EmptyState>
  );
}
