import { setTimeout as sleep } from 'node:timers/promises';
import type {
  LatestObservations,
  ObsDatasetSummary,
  Parameter,
  Weather,
} from '@tern/shared/contract';
import { isShownAsCurrent } from '@tern/shared/domain';
import {
  buildReadings,
  isAbsentOrganism,
  toPlatform,
  warningState,
  type Platform,
  type Reading,
  type WarningState,
} from '@tern/shared/scene';
import { PARAMETER_CONFIGURATIONS } from '../../parameters';
import type { Picture, Visit } from './visit';

/** The weather service may be slow, and the readings must not wait for it. */
const WEATHER_WAIT_MS = 200;

export interface PlatformIds {
  obs_dataset_id: number;
  platform_id: number;
}

export interface PlatformFacts {
  platform: Platform;
  /** The latest of every parameter, of any age. */
  all: Reading[];
  /** Those that the old-data cutoff does not hide. */
  current: Reading[];
}

export async function loadPlatform(
  { ask, units, clock }: Visit,
  { obs_dataset_id: obsDatasetId, platform_id: platformId }: PlatformIds,
): Promise<PlatformFacts | undefined> {
  const [summaries, parameters, latest] = await Promise.all([
    ask('v1/obs-dataset-summaries', { obsDatasetId }),
    ask('v1/parameters', { platformId }),
    ask('v2/obs-latest', { obsDatasetId }),
  ]);
  const [summary] = summaries.json<ObsDatasetSummary[]>();
  if (!summary) return undefined;

  const platform = toPlatform(summary);
  const all = buildReadings(
    {
      configurations: PARAMETER_CONFIGURATIONS,
      parameters: parameters.json<Parameter[]>(),
      latest: latest.json<LatestObservations[]>()[0]?.parameters ?? [],
    },
    units,
  );
  const current = all.filter(
    (reading) =>
      isShownAsCurrent(platform.platform_type, reading.timestamp, clock) &&
      !isAbsentOrganism(reading),
  );

  return { platform, all, current };
}

/** Still "checking" unless the answer is at hand. */
export async function loadWarnings(
  { ask, clock: { nowSeconds } }: Visit,
  { platform_id }: PlatformIds,
): Promise<WarningState> {
  const weather = await Promise.race([
    ask(`v1/platforms/${platform_id}/weather`).then(
      (reply) => reply.json<Weather>(),
      () => undefined,
    ),
    sleep(WEATHER_WAIT_MS, undefined, { ref: false }),
  ]);

  return warningState([{ weather, receivedAt: nowSeconds, hasFailed: false }], nowSeconds);
}

/** Warnings that a picture shows must not vanish for a moment as it leaves. */
export function readingParts({ isChecking }: WarningState): Picture['until'] {
  return isChecking ? ['readings'] : ['readings', 'warnings'];
}
