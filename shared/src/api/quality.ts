import type {
  BadRange,
  QartodConfiguration,
  QartodOverrides,
  QartodResult,
} from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

/** The limits in force on a platform. */
export function qartodConfigurationQuery(platformId: number): ApiQuery<QartodConfiguration> {
  return publicQuery('v1/qartod-configuration', { platformId });
}

export function qartodOverridesQuery(platformId: number): ApiQuery<QartodOverrides> {
  return publicQuery(`v1/platforms/${platformId}/qartod-overrides`);
}

/** The next reading can change them. */
export function qartodResultsQuery(
  parameterId: number,
  timestamp: number,
): ApiQuery<QartodResult[]> {
  return publicQuery('v1/obs-with-qartod', { timestamp, parameterId }, { live: true });
}

export function badRangesQuery(platformId: number): ApiQuery<BadRange[]> {
  return publicQuery(`v1/platforms/${platformId}/bad-ranges`);
}
