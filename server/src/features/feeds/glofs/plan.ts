import { FORECAST_STEP_SECONDS, HOUR_SECONDS, frameFolder, frameTime } from '@tern/shared/domain';
import { MODELS, framesOf, type ModelName, type Run } from '../../forecast';
import type { ListedFile } from './catalog';

export interface WantedRun {
  id: string;
  model: ModelName;
  cycle: number;
  /** Oldest first. */
  files: ListedFile[];
}

export interface Reach {
  /** The earliest hour that is kept. */
  oldest: number;
  forecastHours: number;
}

/**
 * The newest cycle whose forecast is all listed, and the nowcasts of the cycles before it, which
 * are the best record of the past days. Newest first, without those whose hours are held already.
 */
export function planRuns(
  model: ModelName,
  listed: ListedFile[],
  published: Run[],
  { oldest, forecastHours }: Reach,
): WantedRun[] {
  const ahead = forecastHours * HOUR_SECONDS;
  const useful = listed
    .filter(({ time, cycle, isNowcast }) => (isNowcast ? time < cycle : time <= cycle + ahead))
    .filter(({ time }) => time === frameTime(time))
    .sort((a, b) => a.time - b.time);
  const cycles = [...new Set(useful.map(({ cycle }) => cycle))].sort((a, b) => b - a);
  const newest = cycles.find(
    (one) =>
      useful.filter(({ cycle, isNowcast }) => cycle === one && !isNowcast).length >
      Math.floor(ahead / FORECAST_STEP_SECONDS),
  );
  const heldFrom = new Map(
    framesOf(published, MODELS[model][0]).map(({ time, run }) => [time, run.issuedAt]),
  );

  return cycles.flatMap((cycle) => {
    if (newest === undefined || cycle > newest) return [];

    const files = useful.filter(
      (file) =>
        file.cycle === cycle &&
        (file.isNowcast || cycle === newest) &&
        file.time >= oldest &&
        (heldFrom.get(file.time) ?? 0) < cycle,
    );
    // Files of the cycle that were listed late make another run, as a published one never changes.
    const base = `${model}-${frameFolder(cycle).replaceAll('/', '')}`;
    let id = base;

    for (let count = 2; published.some((run) => run.id === id); count++) id = `${base}-${count}`;
    return files.length > 0 ? [{ id, model, cycle, files }] : [];
  });
}
