import type { ForecastHour, WeatherWarning } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS, METERS_PER_FOOT } from '@tern/shared/domain';
import { bySeverity, surroundingsOf } from '../../weather';
import { distanceKm, type Position } from '../simulation/place';

const KNOT = 1852 / 3600;
const WARNED_HOURS_AHEAD = 18;

/** Around Grand Haven Pier, so that the demo has a warning to show on the calmest day. */
const STANDING_HAZARD = { latitude: 43.057, longitude: -86.256, radiusKm: 15 };

type Hazard = Pick<WeatherWarning, 'event' | 'kind' | 'severity' | 'instruction'>;
type Rule = Hazard & { holds: (hour: ForecastHour) => boolean };

const knots = (hour: ForecastHour): number => (hour.wind_speed ?? 0) / KNOT;
const feet = (hour: ForecastHour): number =>
  (hour.sea_surface_wave_significant_height ?? 0) / METERS_PER_FOOT;

const GALE: Rule = {
  event: 'Gale Warning',
  kind: 'marine',
  severity: 'moderate',
  instruction: 'Stay in port, or make for shelter.',
  holds: (hour) => knots(hour) >= 34,
};

const SMALL_CRAFT: Rule = {
  event: 'Small Craft Advisory',
  kind: 'marine',
  severity: 'minor',
  instruction: 'Small boats should stay in sheltered water.',
  holds: (hour) => knots(hour) >= 22 || feet(hour) >= 5,
};

const BEACH: Rule = {
  event: 'Beach Hazards Statement',
  kind: 'beach',
  severity: 'moderate',
  instruction: 'Stay out of the water, and off piers and breakwalls.',
  holds: (hour) => feet(hour) >= 4,
};

function toWarning(hazard: Hazard, what: string, starts: number, ends: number): WeatherWarning {
  const { event, kind, severity, instruction } = hazard;

  return {
    id: `demo-${event.toLowerCase().replaceAll(' ', '-')}-${ends}`,
    event,
    kind,
    applies_to: kind === 'beach' ? 'nearby_shore' : 'position',
    severity,
    headline: `${event} (simulated)`,
    description: `${what} This warning is simulated.`,
    instruction,
    area: null,
    sender: 'Demo',
    starts,
    ends,
  };
}

function apply(rule: Rule, hours: ForecastHour[]): WeatherWarning | undefined {
  const first = hours.slice(0, WARNED_HOURS_AHEAD).find(rule.holds);

  if (!first) return undefined;

  const ahead = hours.slice(hours.indexOf(first));
  const calm = ahead.findIndex((hour) => !rule.holds(hour));
  const spell = calm < 0 ? ahead : ahead.slice(0, calm);
  const most = (measure: typeof knots): number => Math.round(Math.max(...spell.map(measure)));
  const what = `Winds up to ${most(knots)} knots, and waves up to ${most(feet)} feet.`;

  return toWarning(rule, what, first.timestamp, first.timestamp + spell.length * HOUR_SECONDS);
}

function standingHazard(position: Position, now: number): WeatherWarning | undefined {
  const today = Math.floor(now / DAY_SECONDS) * DAY_SECONDS;

  return distanceKm(position, STANDING_HAZARD) <= STANDING_HAZARD.radiusKm
    ? toWarning(BEACH, 'Strong currents beside the piers.', today, today + 2 * DAY_SECONDS)
    : undefined;
}

/** The warnings that the simulated wind and waves call for. */
export function simulateWarnings(
  position: Position,
  hours: ForecastHour[],
  now: number,
): WeatherWarning[] {
  const isByWater = hours.some((hour) => hour.sea_surface_wave_significant_height !== null);
  const { shore, water } = surroundingsOf(position);
  const marine = isByWater ? (apply(GALE, hours) ?? apply(SMALL_CRAFT, hours)) : undefined;
  const beach = (shore ?? water) && (apply(BEACH, hours) ?? standingHazard(position, now));

  return [marine, beach].flatMap((warning) => warning ?? []).sort(bySeverity);
}
