import { FLAG } from '@tern/shared/domain';
import { aggregateFlag } from '../../quality';
import { Columns } from '../store/columns';
import { flagsIn } from '../store/marks';
import type { Gap } from './gaps';

export interface Thinning {
  maxPoints: number;
  gaps: readonly Gap[];
  /** Bearings have no peaks: the extremes of any stretch would lie either side of north. */
  isBearing: boolean;
}

const PROFILE_SHARERS = 4;

/** Its multiples spread evenly, and never fall in step with a glider's dives. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** The lowest and highest of each of `budget / 2` equal stretches; of bearings, the first. */
function pick(
  places: readonly number[],
  { values, positions }: Record<'values' | 'positions', Float64Array>,
  budget: number,
  isBearing: boolean,
): readonly number[] {
  if (places.length <= budget) return places;

  const count = isBearing ? budget : Math.floor(budget / 2);
  const start = positions[places[0] ?? 0] ?? 0;
  const span = (positions[places.at(-1) ?? 0] ?? 0) - start + 1;
  const buckets: { key: number; low: number; high: number }[] = [];
  let bucket = buckets[0];

  for (const place of places) {
    const key = Math.floor((((positions[place] ?? 0) - start) / span) * count);
    const value = values[place] ?? NaN;

    if (bucket?.key !== key) buckets.push((bucket = { key, low: place, high: place }));
    else if (isBearing) continue;
    else if (value < (values[bucket.low] ?? NaN)) bucket.low = place;
    else if (value > (values[bucket.high] ?? NaN)) bucket.high = place;
  }
  return buckets.flatMap(({ low, high }) => [low, high]);
}

/**
 * Thins ordered readings to `maxPoints`. Failed, suspect and other readings are thinned apart,
 * so that a spike cannot take the place of a real peak. The ends, the edges of gaps and the
 * extremes of each kind always stay, even where they alone are more than `maxPoints`.
 */
export function thin(columns: Columns, { maxPoints, gaps, isBearing }: Thinning): Columns {
  const { length, times, values, depths, marks } = columns;
  if (length <= maxPoints) return columns;

  const isProfile = !Number.isNaN(depths[0]);
  const gapStarts = gaps.map(([before]) => before);
  const kept = new Set([0, length - 1]);
  const [failed, suspect, sound]: [number[], number[], number[]] = [[], [], []];

  // Seconds since the first reading, less the gaps, so that no bucket is spent on a winter.
  const positions = new Float64Array(length);

  for (let place = 0, position = 0, gap = 0; place < length; place += 1) {
    const time = times[place] ?? NaN;
    const previous = place > 0 ? (times[place - 1] ?? NaN) : time;
    const flag = aggregateFlag(flagsIn(marks[place] ?? 0));

    while (gap < gapStarts.length && (gapStarts[gap] ?? NaN) < previous) gap += 1;
    if (previous < time && gapStarts[gap] === previous) kept.add(place - 1).add(place);
    else position += time - previous;

    positions[place] = position;
    (flag === FLAG.fail ? failed : flag === FLAG.suspect ? suspect : sound).push(place);
  }

  const keep = (places: number[], sharers: number): void => {
    const budget = Math.max(2, Math.floor((maxPoints - kept.size) / sharers));

    for (const place of pick(places, { values, positions }, budget, isBearing)) kept.add(place);
  };

  keep(failed, 1 + Math.sign(suspect.length) + Math.sign(sound.length));
  keep(suspect, 1 + Math.sign(sound.length));
  keep(sound, isProfile ? PROFILE_SHARERS : 1);

  // A dive's extremes are its top and bottom, so most of a profile's room goes to the water between.
  const spare = isProfile ? Math.min(sound.length, maxPoints - kept.size) : 0;
  for (let count = 1; count <= spare; count += 1) {
    kept.add(sound[Math.floor(((count * GOLDEN_RATIO) % 1) * sound.length)] ?? 0);
  }

  return Columns.of([...kept].sort((a, b) => a - b).map((place) => columns.at(place)));
}
