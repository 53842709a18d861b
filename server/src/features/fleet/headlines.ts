import type { PlatformMarker } from '@tern/shared/contract';
import {
  FLAG,
  HEADLINES,
  HEADLINE_MAX_DEPTH_METERS,
  leadingReading,
  type Headline,
} from '@tern/shared/domain';
import type { LatestReading } from '../observations';

/** A marker has no room for a flag's warning or for "below". */
function canHeadline({ qartod, qualifier, depth }: LatestReading): boolean {
  return qartod !== FLAG.fail && !qualifier && (depth ?? 0) <= HEADLINE_MAX_DEPTH_METERS;
}

/** Chooses what sums a platform up, from the latest reading of each of its parameters. */
export function pickHeadlines(
  latest: LatestReading[],
  cutoffHours: number,
): PlatformMarker['readings'] {
  const usable = latest.filter(canHeadline);
  const readings: PlatformMarker['readings'] = {};

  for (const headline of Object.keys(HEADLINES) as Headline[]) {
    const candidates = usable.filter(({ standard_name }) => standard_name === HEADLINES[headline]);
    const chosen = leadingReading(candidates, cutoffHours);

    if (chosen) {
      const { parameter_id, timestamp, value, qartod, interval_seconds } = chosen;
      readings[headline] = [parameter_id, timestamp, value, qartod, interval_seconds];
    }
  }
  return readings;
}
