export const GREAT_LAKES = [
  'lake-erie',
  'lake-huron',
  'lake-michigan',
  'lake-ontario',
  'lake-superior',
] as const;
export type GreatLake = (typeof GREAT_LAKES)[number];

export const OTHER_WATERS = 'Other waters';

export function isGreatLake(bodyOfWater: string | null): bodyOfWater is GreatLake {
  return GREAT_LAKES.some((lake) => lake === bodyOfWater);
}

/** 'lake-st-clair' becomes 'Lake St. Clair'. */
export function waterName(bodyOfWater: string | null): string {
  if (!bodyOfWater) return OTHER_WATERS;

  return bodyOfWater
    .split('-')
    .map((word) => (word === 'st' ? 'St.' : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(' ');
}
