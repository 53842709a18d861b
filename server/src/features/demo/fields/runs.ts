import {
  DAY_SECONDS,
  FORECAST_LAYERS,
  FORECAST_STEP_SECONDS,
  frameFolder,
} from '@tern/shared/domain';
import { CYCLE_SECONDS, MODELS, MODEL_NAMES, type LakeGrid, type Run } from '../../forecast';
import { FIELD_CELL_METERS, lakeGrid } from './lake-shapes';

const AHEAD_SECONDS = 5 * DAY_SECONDS;

/** About as long as a real run takes to arrive. */
const DELAY_SECONDS = CYCLE_SECONDS / 3;

let grids: LakeGrid[][] | undefined;

/** The runs that a feed would hold by now: the last two whole, and the earlier ones' past hours. */
export function simulatedRuns(now: number, retentionDays: number): Run[] {
  const newest = Math.floor((now - DELAY_SECONDS) / CYCLE_SECONDS) * CYCLE_SECONDS;
  const oldest = now - retentionDays * DAY_SECONDS;
  const runs: Run[] = [];

  grids ??= MODEL_NAMES.map((model) =>
    MODELS[model].map((lake) => ({ lake, grid: lakeGrid(lake, FIELD_CELL_METERS) })),
  );

  for (let issuedAt = newest; issuedAt > oldest; issuedAt -= CYCLE_SECONDS) {
    const id = `demo-${frameFolder(issuedAt).replaceAll('/', '')}`;
    const last = issuedAt + (issuedAt >= newest - CYCLE_SECONDS ? AHEAD_SECONDS : -1);
    const frames = [];

    for (let time = issuedAt - CYCLE_SECONDS; time <= last; time += FORECAST_STEP_SECONDS) {
      if (time >= oldest) frames.push({ time, layers: [...FORECAST_LAYERS] });
    }
    for (const [at, model] of MODEL_NAMES.entries()) {
      runs.push({ id, model, issuedAt, lakes: grids[at] ?? [], frames });
    }
  }

  return runs;
}
