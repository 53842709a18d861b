import { DAY_SECONDS, bearingOfFlow } from '@tern/shared/domain';
import type { SeriesPoint } from './series';

const ROUNDING_STEPS = [1, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6];
const LEAST_SPAN_STEPS = 10;

/** A mean of unit vectors shorter than this is of directions that mostly cancel. */
const LEAST_STEADINESS = 0.3;

const PARTS_OF_DAY = 4;

function isMultiple(rise: number, step: number): boolean {
  const steps = Math.round(rise / step);

  return steps > 0 && Math.abs(rise / step - steps) < 0.01;
}

/** What a line's height stands for. A flicker in the sensor's last digit takes a tenth of it. */
export function valueScale(values: readonly number[]): { middle: number; span: number } {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const rises = values.map((value) => value - low).filter((rise) => rise > 0);
  const step = ROUNDING_STEPS.find((one) => rises.every((rise) => isMultiple(rise, one))) ?? 0;

  return { middle: (low + high) / 2, span: Math.max(high - low, step * LEAST_SPAN_STEPS) };
}

function meanBearing(points: readonly SeriesPoint[]): number | null {
  const angles = points.map(({ value }) => (value * Math.PI) / 180);
  const east = angles.reduce((sum, angle) => sum + Math.sin(angle), 0);
  const north = angles.reduce((sum, angle) => sum + Math.cos(angle), 0);

  if (Math.hypot(east, north) < LEAST_STEADINESS * angles.length) return null;
  return bearingOfFlow(east, north, 'toward');
}

/** The vector mean of each six hours from `start`, in the readings' own sense. Null with none. */
export function meanBearings(points: readonly SeriesPoint[], start: number): (number | null)[] {
  const partOf = ({ timestamp }: SeriesPoint): number =>
    Math.min(PARTS_OF_DAY - 1, Math.floor(((timestamp - start) / DAY_SECONDS) * PARTS_OF_DAY));

  return Array.from({ length: PARTS_OF_DAY }, (_, part) =>
    meanBearing(points.filter((point) => partOf(point) === part)),
  );
}
