import { dayAt, formatMoment, links } from '@tern/shared/domain';
import { RouterLink, usePreferences } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { Button, EmptyState, Link, Text } from '@tern/shared/ui';
import { Anchor, WifiOff, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlatformRef } from './use-readings';

function isRecovered({ platform_event }: PlatformRef): boolean {
  return platform_event === 'recovered' || platform_event === 'temporarily_recovered';
}

export function noRecentDataMessage(platform: PlatformRef): string {
  if (platform.platform_event === 'testing') return 'This platform is being tested.';

  return isRecovered(platform)
    ? 'It looks like this platform has been recovered for the season.'
    : "This platform doesn't appear to be sending us data.";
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
  const newest = Math.max(...readings.map(({ timestamp }) => timestamp));
  const last = readings.find(({ timestamp }) => timestamp === newest);
  const isTesting = platform.platform_event === 'testing';
  const lastTime = last && formatMoment(last, timeZone);

  return (
    <EmptyState
      icon={isTesting ? <Wrench /> : isRecovered(platform) ? <Anchor /> : <WifiOff />}
      title={noRecentDataMessage(platform)}
    >
      <Text color="muted" textStyle="small">
        {isTesting && 'Its test readings are not shown as observations. '}
        {lastTime && `Its last ${isTesting ? 'observation' : 'reading'} was on ${lastTime}.`}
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
