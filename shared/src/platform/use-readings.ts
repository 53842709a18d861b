import {
  latestObservationsQuery,
  parameterConfigurationsQuery,
  parametersQuery,
} from '@tern/shared/api';
import {
  isShownAsCurrent,
  type CollectionStatus,
  type PlatformEvent,
  type PlatformType,
} from '@tern/shared/domain';
import { useClock, usePreferences, useQuery } from '@tern/shared/runtime';
import { buildReadings, isAbsentOrganism, type Reading } from '@tern/shared/scene';
import { useMemo } from 'react';

/** What the platform components need to know of a platform. A marker has all of it. */
export interface PlatformRef {
  obs_dataset_id: number;
  platform_id: number;
  platform_type: PlatformType;
  platform_event: PlatformEvent | null;
  /** Asks for other readings than the active ones. */
  collectionStatus?: CollectionStatus;
}

export interface ReadingsResult {
  /** The latest of every parameter, of any age. Undefined until all three calls have answered. */
  all: Reading[] | undefined;
  /** Those that the old-data cutoff does not hide. */
  current: Reading[] | undefined;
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

  const all = useMemo(() => {
    if (!configurations.data || !parameters.data || !latest.data) return undefined;

    return buildReadings(
      {
        configurations: configurations.data,
        parameters: parameters.data,
        latest: latest.data[0]?.parameters ?? [],
      },
      preferences,
    );
  }, [configurations.data, parameters.data, latest.data, preferences]);

  return {
    all,
    current: all?.filter(
      (reading) =>
        isShownAsCurrent(platform.platform_type, reading.timestamp, clock) &&
        !isAbsentOrganism(reading),
    ),
    error: calls.find((call) => !call.data && call.error)?.error ?? null,
    retry: () => calls.forEach((call) => void call.refetch()),
  };
}
