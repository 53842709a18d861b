import type { HeadlineReading, PlatformMarker } from '@tern/shared/contract';
import {
  FLAG,
  isOld,
  isWithinCutoff,
  platformStatus,
  type Clock,
  type Flag,
  type Headline,
} from '@tern/shared/domain';
import { isMeasuredTogether } from '@tern/shared/scene';
import type { Offset } from './distance';

export const CONDITIONS = ['wave', 'wind', 'water'] as const;
export type Condition = (typeof CONDITIONS)[number];

const DIRECTIONS: Partial<Record<Condition, Headline>> = {
  wave: 'wave_direction',
  wind: 'wind_direction',
};

export interface Nearby {
  platform: PlatformMarker;
  offset: Offset;
}

export interface NearbyReading extends Nearby {
  timestamp: number;
  /** Canonical. */
  value: number;
  flag: Flag;
  intervalSeconds: number | null;
  fromDegrees: number | undefined;
}

function usable(reading: HeadlineReading | undefined, clock: Clock): HeadlineReading | undefined {
  return reading && reading[3] !== FLAG.fail && isWithinCutoff(reading[1], clock)
    ? reading
    : undefined;
}

function readingAt(nearby: Nearby, condition: Condition, clock: Clock): NearbyReading | undefined {
  const { readings } = nearby.platform;
  const reading = usable(readings[condition], clock);

  // A recovered buoy may still be reporting, from a boatyard.
  if (!reading || platformStatus(nearby.platform, clock) !== 'active') return undefined;

  const [, timestamp, value, flag, intervalSeconds] = reading;
  const directionName = DIRECTIONS[condition];
  const direction = usable(directionName && readings[directionName], clock);
  const fromDegrees =
    direction && isMeasuredTogether(direction[1], timestamp) ? direction[2] : undefined;

  return { ...nearby, timestamp, value, flag, intervalSeconds, fromDegrees };
}

/** The nearest reading. If that one is old, the nearest that is not follows it. */
export function nearestReadings(
  nearestFirst: readonly Nearby[],
  condition: Condition,
  clock: Clock,
): NearbyReading[] {
  const readings = nearestFirst.flatMap((nearby) => readingAt(nearby, condition, clock) ?? []);
  const fresh = readings.find(
    (one) => !isOld(one.timestamp, one.intervalSeconds, clock.nowSeconds),
  );

  return readings.filter((reading, index) => index === 0 || reading === fresh);
}

/** The platforms that the nearest readings come from. */
export function sourcesOf(nearestFirst: readonly Nearby[], clock: Clock): PlatformMarker[] {
  return CONDITIONS.flatMap((condition) => nearestReadings(nearestFirst, condition, clock)).map(
    ({ platform }) => platform,
  );
}
