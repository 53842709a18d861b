import { latestObservationsQuery } from '@tern/shared/api';
import { useReadings } from '@tern/shared/platform';
import { useQuery } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';

/** Test readings are not on the live stream, and someone at the bench is waiting for them. */
const TEST_REFETCH_MS = 20_000;

/** The time of the newest reading. Null if there is none, and undefined while that is not known. */
export function useLastReport(platform: Platform): number | null | undefined {
  const { obs_dataset_id: id, collectionStatus } = platform;
  const isTesting = collectionStatus === 'testing';
  const times = useReadings(platform).all?.map(({ timestamp }) => timestamp);

  useQuery({
    ...latestObservationsQuery(id, collectionStatus),
    enabled: isTesting,
    refetchInterval: TEST_REFETCH_MS,
  });

  // The summary's own time leaves out test readings.
  if (isTesting && !times) return undefined;
  return Math.max(platform.last_updated ?? 0, ...(times ?? [])) || null;
}
