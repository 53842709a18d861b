import { distanceMeters } from './distance';
import type { Position } from './position';

export const ADMIN_SECTIONS = [
  'verifications',
  'announcements',
  'users',
  'feeds',
  'stations',
  'businesses',
  'ice',
  'log',
] as const;
export type AdminSection = (typeof ADMIN_SECTIONS)[number];

/** What the change log can be filtered by. */
export const CHANGE_KINDS = [
  'groups',
  'members',
  'platforms',
  'parameters',
  'datasets',
  'imports',
  'keys',
  'announcements',
  'roles',
  'feeds',
  'businesses',
  'ice',
  'other',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** The rows of a page of users, or of changes. */
export const ADMIN_PAGE_SIZE = 25;

export const BUSINESS_REACH_METERS = 80_000;
const MOST_BUSINESSES_AT_A_PLACE = 3;

interface Located {
  latitude: number | null;
  longitude: number | null;
}

/** The few to show at a place: those within reach, nearest first, then those with no position. */
export function businessesNear<Business extends Located>(
  businesses: readonly Business[],
  place: Position,
): Business[] {
  const metersTo = ({ latitude, longitude }: Located): number =>
    latitude === null || longitude === null
      ? BUSINESS_REACH_METERS
      : distanceMeters(place, { latitude, longitude });

  return businesses
    .filter((business) => metersTo(business) <= BUSINESS_REACH_METERS)
    .sort((a, b) => metersTo(a) - metersTo(b))
    .slice(0, MOST_BUSINESSES_AT_A_PLACE);
}
