import { HOUR_SECONDS, type ForecastLayer, type GreatLake } from '@tern/shared/domain';
import type { Grid } from '../../infra/raster/grid';

/** °C, then m/s toward the east and the north. */
export const VARIABLES = ['temp', 'u', 'v', 'windU', 'windV'] as const;
export type Variable = (typeof VARIABLES)[number];

/** Something for each variable that a step has. */
export type ByVariable<T> = Partial<Record<Variable, T>>;

export const LAYER_VARIABLES: Record<ForecastLayer, readonly Variable[]> = {
  temp: ['temp'],
  water: ['u', 'v'],
  wind: ['windU', 'windV'],
};

export interface LakeGrid {
  lake: GreatLake;
  grid: Grid;
}

export interface Frame {
  time: number;
  layers: ForecastLayer[];
}

/** One cycle of one model. Times are epoch seconds. */
export interface Run {
  id: string;
  model: string;
  issuedAt: number;
  lakes: LakeGrid[];
  frames: Frame[];
}

export interface HeldFrame extends Frame {
  run: Run;
  grid: Grid;
}

export const CYCLE_SECONDS = 6 * HOUR_SECONDS;

/** A run arrives some hours after its cycle, so by this age two more are overdue. */
const OLD_SECONDS = 18 * HOUR_SECONDS;

export function isOldRun(issuedAt: number, now: number): boolean {
  return now - issuedAt > OLD_SECONDS;
}

/** Each of a lake's hours, oldest first, from the newest run that has it. A later run wins a tie. */
export function framesOf(runs: readonly Run[], lake: GreatLake): HeldFrame[] {
  const byTime = new Map<number, HeldFrame>();

  for (const run of runs.toSorted((a, b) => a.issuedAt - b.issuedAt)) {
    const grid = run.lakes.find((one) => one.lake === lake)?.grid;

    if (grid) for (const frame of run.frames) byTime.set(frame.time, { ...frame, run, grid });
  }

  return [...byTime.values()].sort((a, b) => a.time - b.time);
}

export function newestIssue(frames: readonly HeldFrame[]): number {
  return Math.max(...frames.map(({ run }) => run.issuedAt));
}
