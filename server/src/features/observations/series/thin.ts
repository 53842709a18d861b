import { FLAG } from '@tern/shared/domain';
import { aggregateFlag } from '../../quality';
import type { Reading } from '../reading';
import type { Gap } from './gaps';

export interface Thinning {
  maxPoints: number;
  gaps: readonly Gap[];
  /** Bearings have no peaks: the extremes of any stretch would lie either side of north. */
  isBearing: boolean;
}

interface Point {
  reading: Reading;
  /** Seconds since the first reading, less the gaps, so that no bucket is spent on a winter. */
  position: number;
}

const PROFILE_SHARERS = 4;

/** Its multiples spread evenly, and never fall in step with a glider's dives. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** The lowest and highest of each of `budget / 2` equal stretches; of bearings, the first. */
function pick(points: readonly Point[], budget: number, isBearing: boolean): Reading[] {
  if (points.length <= budget) return points.map((point) => point.reading);

  const count = isBearing ? budget : Math.floor(budget / 2);
  const start = points[0]?.position ?? 0;
  const span = (points.at(-1)?.position ?? 0) - start + 1;
  const buckets = new Map<number, { low: Reading; high: Reading }>();

  for (const { reading, position } of points) {
    const key = Math.floor(((position - start) / span) * count);
    const bucket = buckets.get(key);

    if (!bucket) buckets.set(key, { low: reading, high: reading });
    else if (isBearing) continue;
    else if (reading.value < bucket.low.value) bucket.low = reading;
    else if (reading.value > bucket.high.value) bucket.high = reading;
  }
  return [...buckets.values()].flatMap(({ low, high }) => [low, high]);
}

/**
 * Thins ordered readings to `maxPoints`. Failed, suspect and other readings are thinned apart,
 * so that a spike cannot take the place of a real peak. The ends, the edges of gaps and the
 * extremes of each kind always stay, even where they alone are more than `maxPoints`.
 */
export function thin(readings: Reading[], { maxPoints, gaps, isBearing }: Thinning): Reading[] {
  if (readings.length <= maxPoints) return readings;

  const isProfile = readings[0]?.depth !== null;
  const gapStarts = new Set(gaps.map(([before]) => before));
  const kept = new Set<Reading>();
  const failed: Point[] = [];
  const suspect: Point[] = [];
  const sound: Point[] = [];
  let position = 0;

  readings.forEach((reading, index) => {
    const previous = readings[index - 1];
    const flag = aggregateFlag(reading.flags);

    if (!previous || index === readings.length - 1) kept.add(reading);
    if (previous && previous.time < reading.time) {
      if (gapStarts.has(previous.time)) kept.add(previous).add(reading);
      else position += reading.time - previous.time;
    }

    const kind = flag === FLAG.fail ? failed : flag === FLAG.suspect ? suspect : sound;

    kind.push({ reading, position });
  });

  const keep = (points: Point[], sharers: number): void => {
    const budget = Math.max(2, Math.floor((maxPoints - kept.size) / sharers));

    for (const reading of pick(points, budget, isBearing)) kept.add(reading);
  };

  keep(failed, 1 + Math.sign(suspect.length) + Math.sign(sound.length));
  keep(suspect, 1 + Math.sign(sound.length));
  keep(sound, isProfile ? PROFILE_SHARERS : 1);

  // A dive's extremes are its top and bottom, so most of a profile's room goes to the water between.
  const spare = isProfile ? Math.min(sound.length, maxPoints - kept.size) : 0;
  for (let count = 1; count <= spare; count += 1) {
    const point = sound[Math.floor(((count * GOLDEN_RATIO) % 1) * sound.length)];

    if (point) kept.add(point.reading);
  }

  return readings.filter((reading) => kept.has(reading));
}
