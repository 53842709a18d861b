import type { GreatLake } from '@tern/shared/domain';

/** NOAA's models, and the lakes that each covers. */
export const MODELS = {
  leofs: ['lake-erie'],
  lmhofs: ['lake-michigan', 'lake-huron'],
  lsofs: ['lake-superior'],
  loofs: ['lake-ontario'],
} as const satisfies Record<string, readonly GreatLake[]>;

export type ModelName = keyof typeof MODELS;
export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

/** The Mackinac Bridge, where Lake Michigan ends and Lake Huron begins. */
const STRAIT_LONGITUDE = -84.73;

/** Whether a node of a lake's model belongs to that lake. */
export function isOwnNode(lake: GreatLake, longitude: number): boolean {
  if (lake === 'lake-michigan') return longitude <= STRAIT_LONGITUDE;
  return lake !== 'lake-huron' || longitude >= STRAIT_LONGITUDE;
}
