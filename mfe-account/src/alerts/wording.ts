import type { ObsAlert } from '@tern/shared/contract';
import {
  formatDepth,
  formatLimit,
  isSurface,
  type Limits,
  type Unit,
  type UnitSystem,
} from '@tern/shared/domain';
import type { Tone } from './tone-icon';

export const MAX_NAME_LENGTH = 100;

const BLIND = 'It cannot warn you for now.';

export const STATES: Record<ObsAlert['state'], { label: string; tone: Tone; note?: string }> = {
  watching: { label: 'Watching', tone: 'quiet' },
  above: { label: 'Above the limit', tone: 'danger' },
  below: { label: 'Below the limit', tone: 'danger' },
  silent: { label: 'Sensor silent', tone: 'warning', note: BLIND },
  failing: { label: 'Sensor failing', tone: 'warning', note: BLIND },
  unavailable: { label: 'Sensor unavailable', tone: 'warning', note: BLIND },
};

/** 'Wave height', 'Water temperature (16 ft deep)'. */
export function sensorName(name: string, depthMeters: number | null, system: UnitSystem): string {
  return isSurface(depthMeters) ? name : `${name} (${formatDepth(depthMeters, system)} deep)`;
}

/** 'above 3 ft', 'above 75 °F or below 60 °F'. */
export function describeLimits({ min_threshold, max_threshold }: Limits, unit: Unit): string {
  return [
    ...(max_threshold === null ? [] : [`above ${formatLimit(max_threshold, unit)}`]),
    ...(min_threshold === null ? [] : [`below ${formatLimit(min_threshold, unit)}`]),
  ].join(' or ');
}
