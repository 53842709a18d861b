import { FLAG, isShownAsCurrent, type Clock, type PlatformType } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/scene';

const READINGS_ON_A_TILE = 2;

/** The first of a platform's page, less those that are past the cutoff or failed quality control. */
export function tileReadings(all: readonly Reading[], type: PlatformType, clock: Clock): Reading[] {
  return all
    .filter((one) => one.qartod !== FLAG.fail && isShownAsCurrent(type, one.timestamp, clock))
    .slice(0, READINGS_ON_A_TILE);
}
