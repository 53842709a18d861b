import { HOUR_SECONDS, toIsoTime } from './time';
import type { GreatLake } from './waters';

/** Frames are for the even hours, UTC. */
export const FORECAST_STEP_SECONDS = 2 * HOUR_SECONDS;

/** Water temperature, water current and wind, by their names in a frame's files. */
export const FORECAST_LAYERS = ['temp', 'water', 'wind'] as const;
export type ForecastLayer = (typeof FORECAST_LAYERS)[number];

export type ForecastFile = `${ForecastLayer}.pbf` | `${'water' | 'wind'}.${'json' | 'png'}`;

/** Each lake's name in a frame's files. */
export const LAKE_MODEL_IDS: Record<GreatLake, string> = {
  'lake-erie': 'leofs',
  'lake-huron': 'lhofs',
  'lake-michigan': 'lmofs',
  'lake-ontario': 'loofs',
  'lake-superior': 'lsofs',
};

/** The time of the frame that shows an instant. */
export function frameTime(timestamp: number): number {
  return Math.floor(timestamp / FORECAST_STEP_SECONDS) * FORECAST_STEP_SECONDS;
}

/** `2026/07/01/14` */
export function frameFolder(time: number): string {
  return toIsoTime(time).slice(0, 13).replace(/\D/g, '/');
}

/** The file's path under the API's address. What it holds never changes. */
export function forecastFilePath(
  lake: GreatLake,
  { run, time }: { run: string; time: number },
  file: ForecastFile,
): string {
  return `v1/forecast/files/${run}/${frameFolder(time)}/${LAKE_MODEL_IDS[lake]}-${file}`;
}
