import { isSampledSite, type PlatformType } from './platform-kinds';
import { HOUR_SECONDS } from './time';

export const PLATFORM_EVENTS = [
  'activated',
  'deactivated',
  'recovered',
  'temporarily_recovered',
  'unavailable',
  'temporarily_unavailable',
  'decommissioned',
  'testing',
] as const;
export type PlatformEvent = (typeof PLATFORM_EVENTS)[number];

export const COLLECTION_STATUSES = ['active', 'inactive', 'testing'] as const;
export type CollectionStatus = (typeof COLLECTION_STATUSES)[number];

/** What a person is shown. A cluster of markers takes the first of these that it holds. */
export const STATUS_PRIORITY = [
  'active',
  'decommissioned',
  'unavailable',
  'inactive',
  'recovered',
  'sampling',
] as const;
export type PlatformStatus = (typeof STATUS_PRIORITY)[number];

export const STATUS_LABELS: Record<PlatformStatus, string> = {
  active: 'Active',
  decommissioned: 'Decommissioned',
  unavailable: 'Unavailable',
  inactive: 'Inactive',
  recovered: 'Recovered',
  sampling: 'Sampling Location',
};

export interface PlatformState {
  platform_type: PlatformType;
  platform_event: PlatformEvent | null;
  /** Epoch seconds of the newest reading. */
  last_updated: number | null;
}

/** The present, and how old a reading may be before it is hidden. */
export interface Clock {
  nowSeconds: number;
  cutoffHours: number;
}

export function isWithinCutoff(timestamp: number | null, clock: Clock): boolean {
  return timestamp !== null && clock.nowSeconds - timestamp <= clock.cutoffHours * HOUR_SECONDS;
}

/** Whether a reading taken at this time on this kind of platform is still shown as current. */
export function isShownAsCurrent(type: PlatformType, timestamp: number, clock: Clock): boolean {
  return isSampledSite(type) || isWithinCutoff(timestamp, clock);
}

/** What an event alone says, however old the readings are. */
export function eventStatus(event: PlatformEvent | null): PlatformStatus {
  switch (event) {
    case 'activated':
      return 'active';
    case 'deactivated':
    case 'unavailable':
    case 'temporarily_unavailable':
      return 'unavailable';
    case 'recovered':
    case 'temporarily_recovered':
      return 'recovered';
    case 'decommissioned':
      return 'decommissioned';
    default:
      return 'inactive';
  }
}

export function platformStatus(platform: PlatformState, clock: Clock): PlatformStatus {
  if (platform.platform_type === 'sampling_location') return 'sampling';

  const status = eventStatus(platform.platform_event);
  const isSilent =
    platform.platform_type !== 'esp_site' && !isWithinCutoff(platform.last_updated, clock);

  return status === 'active' && isSilent ? 'unavailable' : status;
}

export type Connectivity = 'Online' | 'Delayed' | 'Offline';

export function connectivity(lastUpdated: number | null, nowSeconds: number): Connectivity {
  const ageHours = lastUpdated === null ? Infinity : (nowSeconds - lastUpdated) / HOUR_SECONDS;

  if (ageHours <= 24) return 'Online';
  return ageHours <= 48 ? 'Delayed' : 'Offline';
}
