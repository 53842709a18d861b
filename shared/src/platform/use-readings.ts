import {
  latestObservationsQuery,
  parameterConfigurationsQuery,
  parametersQuery,
} from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import {
  isShownAsCurrent,
  type CollectionStatus,
  type PlatformEvent,
  type PlatformType,
} from '@tern/shared/domain';
import { isUnreachable, useClock, usePreferences, useQuery, useStore } from '@tern/shared/runtime';
import { buildReadings, isAbsentOrganism, withHeadlines, type Reading } from '@tern/shared/scene';
import { useMemo } from 'react';

/** What the platform components need to know of a platform. A marker has all of it. */
export interface PlatformRef {
  obs_dataset_id: number;
  platform_id: number;
  platform_type: PlatformType;
  platform_event: PlatformEvent | null;
  /** Asks for other readings than the active ones. */
  collectionStatus?: CollectionStatus;
  /** A marker's, which stand in for the rest when the server cannot be reached. */
  readings?: PlatformMarker['readings'];
}

export interface ReadingsResult {
  /** The latest of every parameter, of any age. Undefined until there are some to show. */
  all: Reading[] | undefined;
  /** Those that the old-data cutoff does not hide. */
  current: Reading[] | undefined;
  /** Whether they are only the marker's. */
  isPartial: boolean;
  error: Error | null;
  retry: () => void;
}

export function useReadings(platform: PlatformRef): ReadingsResult {
  const preferences = usePreferences();
  const clock = useClock();
  const configurations = useQuery(parameterConfigurationsQuery());
  const parameters = useQuery(parametersQuery(platform.platform_id));
  const latest = useQuery(
    latestObservationsQuery(platform.obs_dataset_id, platform.collectionStatus),
  );
  const calls = [configurations, parameters, latest];
  const isWhole = parameters.data !== undefined && latest.data !== undefined;
  const { platform_id, collectionStatus, readings = {} } = platform;
  const isOffline = useStore(isUnreachable);
  const headlines = isOffline && !collectionStatus && Object.keys(readings).length > 0 && readings;

  const all = useMemo(() => {
    if (!configurations.data || !(isWhole || headlines)) return undefined;

    const fetched = {
      parameters: parameters.data ?? [],
      latest: latest.data?.[0]?.parameters ?? [],
    };
    const sources = headlines
      ? withHeadlines(fetched, { platform_id, readings: headlines })
      : fetched;

    return buildReadings({ ...sources, configurations: configurations.data }, preferences);
  }, [
    configurations.data,
    parameters.data,
    latest.data,
    isWhole,
    headlines,
    platform_id,
    preferences,
  ]);

  return {
    all,
    current: all?.filter(
      (reading) =>
        isShownAsCurrent(platform.platform_type, reading.timestamp, clock) &&
        !isAbsentOrganism(reading),
    ),
    isPartial: all !== undefined && !isWhole,
    error: all ? null : (calls.find((call) => !call.data && call.error)?.error ?? null),
    retry: () => calls.forEach((call) => void call.refetch()),
  };
}
