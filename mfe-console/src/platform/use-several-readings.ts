import {
  combineCalls,
  parameterConfigurationsQuery,
  severalLatestQuery,
  severalParametersQuery,
} from '@tern/shared/api';
import type { ObsDataset } from '@tern/shared/contract';
import { keepPreviousData, usePreferences, useQuery } from '@tern/shared/runtime';
import { buildReadings, type Reading } from '@tern/shared/scene';

export interface SeveralReadings {
  /** The latest of every parameter, of any age. Undefined until the platform's have come. */
  readingsOf: (platform: ObsDataset) => Reading[] | undefined;
  error: Error | null;
  retry: () => void;
}

/** The readings of a few platforms in two calls. Those that stay in the list stay on the screen. */
export function useSeveralReadings(platforms: readonly ObsDataset[]): SeveralReadings {
  const preferences = usePreferences();
  const configurations = useQuery(parameterConfigurationsQuery());
  const parameters = useQuery({
    ...severalParametersQuery(platforms.map(({ platform_id }) => platform_id)),
    placeholderData: keepPreviousData,
  });
  const latest = useQuery({
    ...severalLatestQuery(platforms.map(({ obs_dataset_id }) => obs_dataset_id)),
    placeholderData: keepPreviousData,
  });
  const calls = [configurations, parameters, latest];

  const readingsOf = ({ platform_id, obs_dataset_id }: ObsDataset): Reading[] | undefined => {
    if (!configurations.data || !parameters.data || !latest.data) return undefined;

    const readings = buildReadings(
      {
        configurations: configurations.data,
        parameters: parameters.data.filter((one) => one.platform_id === platform_id),
        latest: latest.data.find((one) => one.obs_dataset_id === obs_dataset_id)?.parameters ?? [],
      },
      preferences,
    );
    const isAwaited = readings.length === 0 && calls.some((call) => call.isPlaceholderData);

    return isAwaited ? undefined : readings;
  };

  const { error, retry } = combineCalls<unknown>(calls);

  return { readingsOf, error, retry };
}
