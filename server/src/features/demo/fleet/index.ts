import type { GreatLake } from '@tern/shared/domain';
import { ERIE } from './erie';
import { HURON } from './huron';
import { MICHIGAN } from './michigan';
import { ONTARIO } from './ontario';
import type { DemoPlatform } from './platform';
import { SUPERIOR } from './superior';

export interface FleetMember extends DemoPlatform {
  lake: GreatLake;
  /** Minutes into its interval. They differ, so that some platform reports every minute. */
  offsetMinutes: number;
}

const BY_LAKE: [GreatLake, DemoPlatform[]][] = [
  ['lake-michigan', MICHIGAN],
  ['lake-erie', ERIE],
  ['lake-huron', HURON],
  ['lake-ontario', ONTARIO],
  ['lake-superior', SUPERIOR],
];

/** Boats go out from Monday to Thursday, at 15:00 UTC, which is 10 or 11 am on the lakes. */
function samplingMinute({ isDateOnly }: DemoPlatform, index: number): number {
  // Weeks count from 1970, which began on a Thursday. A date alone is stored at noon.
  return (4 + (index % 4)) * 24 * 60 + (isDateOnly ? 12 * 60 : 15 * 60 + index);
}

export const FLEET: readonly FleetMember[] = BY_LAKE.flatMap(([lake, platforms]) =>
  platforms.map((platform) => ({ ...platform, lake })),
).map((platform, index) => ({
  ...platform,
  offsetMinutes: platform.type === 'sampling_location' ? samplingMinute(platform, index) : index,
}));
