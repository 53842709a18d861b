import { basename } from 'node:path';
import { frameTime } from '@tern/shared/domain';
import type { ModelName } from '../models';
import type { FileSurvey } from './model-file.worker';

export type SurveyedFile = FileSurvey & { path: string };

export interface FileGroup {
  model: ModelName;
  issuedAt: number;
  /** Oldest first. */
  steps: { time: number; path: string; step: number; layer: number }[];
}

/** NOAA's names are `leofs.t06z.20260701.fields.f001.nc`, and were `nos.leofs.fields.f001.20220720.t06z.nc`. */
export function cycleInName(path: string): number | undefined {
  const [, hour] = /\.t(\d\d)z\./.exec(basename(path)) ?? [];
  const [, year, month, day] = /\.(\d{4})(\d\d)(\d\d)\./.exec(basename(path)) ?? [];
  const time = Date.UTC(Number(year), Number(month) - 1, Number(day), Number(hour)) / 1000;

  return Number.isNaN(time) ? undefined : time;
}

/**
 * Sorts the files' even hours into runs, by mesh and cycle. Files with no cycle in their names
 * count as issued at their first hour, or now if that is earlier.
 */
export function groupFiles(files: SurveyedFile[], now: number, issuedAt?: number): FileGroup[] {
  const groups = new Map<string, FileGroup>();

  for (const { path, model, meshDigest, times, layer } of files) {
    const cycle = issuedAt ?? cycleInName(path);
    const key = `${meshDigest} ${cycle}`;
    const group = groups.get(key) ?? { model, issuedAt: cycle ?? now, steps: [] };

    times.forEach((time, step) => {
      if (cycle === undefined) group.issuedAt = Math.min(group.issuedAt, time);
      if (frameTime(time) !== time || group.steps.some((other) => other.time === time)) return;

      group.steps.push({ time, path, step, layer });
    });
    group.steps.sort((a, b) => a.time - b.time);
    groups.set(key, group);
  }

  return [...groups.values()].filter(({ steps }) => steps.length > 0);
}
