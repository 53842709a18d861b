import { formatDepth, isSurface } from './depth';
import { formatDistance } from './distance';
import { links } from './links';
import { formatMoment } from './time';
import {
  formatNumber,
  formatValue,
  fromCanonical,
  withSymbol,
  type Qualifier,
  type Unit,
  type UnitSystem,
} from './units';

/** About a person's own alert. */
export const THRESHOLD_EVENT_KINDS = [
  'above_max_threshold',
  'below_min_threshold',
  'all_clear',
  'sensor_silent',
  'sensor_failing',
  'sensor_unavailable',
] as const;

/** About a platform, for its owners. */
export const HEALTH_EVENT_KINDS = [
  'platform_silent',
  'platform_sensor_failing',
  'low_battery',
  'off_station',
] as const;

export type HealthEventKind = (typeof HEALTH_EVENT_KINDS)[number];
export type AlertEventKind = (typeof THRESHOLD_EVENT_KINDS)[number] | HealthEventKind;

export function isHealthEvent(kind: AlertEventKind): boolean {
  return HEALTH_EVENT_KINDS.some((health) => health === kind);
}

/** In the parameter's canonical unit. */
export interface Limits {
  min_threshold: number | null;
  max_threshold: number | null;
}

/** The part of an alert event that its words come from. */
export interface AlertFacts extends Limits {
  alert: AlertEventKind;
  alert_name: string | null;
  obs_dataset_id: number;
  platform_name: string | null;
  parameter_id: number | null;
  parameter_name: string | null;
  parameter_depth: number | null;
  value: number | null;
  qualifier?: Qualifier | null;
  timestamp: number | null;
  date_only: boolean;
  unconfirmed: boolean;
  reminder: boolean;
}

export interface AlertReader {
  /** The reader's unit for the event's parameter, if it has one. */
  unit?: Unit;
  system: UnitSystem;
  timeZone: string;
}

export interface AlertWording {
  /** 'Wave Height is above 3 ft at Cleveland Buoy' */
  title: string;
  /** 'It read 3.28 ft on Jul 1, 2026, 2:30 pm EDT.' */
  detail: string;
  tone: 'danger' | 'warning' | 'clear';
}

const BARE: Unit = { id: '', symbol: '', scale: 1, offset: 0 };
const TYPED_DECIMALS = 3;
const MOST_DECIMALS = 6;

/**
 * A limit that was typed in this unit keeps its digits: 3, not 3.00 or 2.9999999. One from another
 * unit is rounded like a reading, so 2 m is 6.56 ft, but keeps three digits if it is a small amount.
 */
function roundLimit(limit: number, unit: Unit): number {
  const exact = Number(fromCanonical(limit, unit).toFixed(9)) + 0;

  if (exact === Number(exact.toFixed(TYPED_DECIMALS))) return exact;
  return Number(
    unit.offset === 0 && Math.abs(exact) < 1 ? exact.toPrecision(3) : formatNumber(exact),
  );
}

export function formatLimit(limit: number, unit: Unit): string {
  return withSymbol(String(roundLimit(limit, unit)), unit);
}

/** Both take more decimals where the usual ones would not show that the reading passed the limit. */
function formatPassing(value: number, limit: number, unit: Unit): [reading: string, limit: string] {
  const [shown, bound] = [fromCanonical(value, unit), fromCanonical(limit, unit)];
  let [reading, line] = [formatValue(value, unit), roundLimit(limit, unit)];

  for (let decimals = 3; decimals <= MOST_DECIMALS; decimals++) {
    if ((Number(reading) - line) * (shown - bound) > 0) break;
    [reading, line] = [shown.toFixed(decimals), Number(bound.toFixed(decimals)) + 0];
  }
  return [withSymbol(reading, unit), withSymbol(String(line), unit)];
}

function backInside({ min_threshold: min, max_threshold: max }: Limits, unit: Unit): string {
  if (min === null) return `back at or below ${formatLimit(max ?? 0, unit)}`;
  if (max === null) return `back at or above ${formatLimit(min, unit)}`;

  return `back between ${formatLimit(min, unit)} and ${formatLimit(max, unit)}`;
}

/** The same words for the bell, the history, mail and SMS. All of it is plain text. */
export function wordAlertEvent(event: AlertFacts, reader: AlertReader): AlertWording {
  const { unit = BARE, system, timeZone } = reader;
  const { platform_name: platform, parameter_depth: depth, timestamp, date_only } = event;
  const value = event.value ?? 0;
  const plain = withSymbol(formatValue(value, unit, event.qualifier), unit);
  const sensor = `${event.parameter_name}${isSurface(depth) ? '' : ` (${formatDepth(depth, system)} deep)`}`;
  const time = timestamp === null ? null : formatMoment({ timestamp, date_only }, timeZone);
  const lastHeard = time ? `Its last reading was on ${time}.` : 'It has sent no readings.';
  const read = (text: string): string =>
    `${date_only ? `The sample of ${time} read ${text}` : `It read ${text} on ${time}`}.` +
    (event.unconfirmed ? ' This reading is unconfirmed: quality control marks it as suspect.' : '');
  const passed = (side: 'above' | 'below', limit: number | null): AlertWording => {
    const [reading, line] = event.qualifier
      ? [plain, formatLimit(limit ?? 0, unit)]
      : formatPassing(value, limit ?? 0, unit);

    return {
      title: `${sensor} is ${event.reminder ? 'still ' : ''}${side} ${line} at ${platform}`,
      detail: read(reading),
      tone: 'danger',
    };
  };
  const warning = (title: string, detail: string): AlertWording => ({
    title,
    detail,
    tone: 'warning',
  });
  const blind = 'Your alert cannot warn you for now, so do not take silence as safety.';

  switch (event.alert) {
    case 'above_max_threshold':
      return passed('above', event.max_threshold);
    case 'below_min_threshold':
    case 'low_battery':
      return passed('below', event.min_threshold);
    case 'all_clear':
      return {
        title: `All clear: ${sensor} is ${backInside(event, unit)} at ${platform}`,
        detail: read(plain),
        tone: 'clear',
      };
    case 'sensor_silent':
      return warning(`${sensor} has stopped reporting at ${platform}`, `${lastHeard} ${blind}`);
    case 'sensor_failing':
      return warning(
        `${sensor} keeps failing quality control at ${platform}`,
        `Its readings have failed since ${time}. ${blind}`,
      );
    case 'sensor_unavailable':
      return warning(`The sensor for “${event.alert_name}” is no longer available`, blind);
    case 'platform_silent':
      return warning(`${platform} has stopped reporting`, lastHeard);
    case 'platform_sensor_failing':
      return warning(
        `${sensor} keeps failing quality control at ${platform}`,
        `Its readings have failed since ${time}.`,
      );
    case 'off_station':
      return warning(
        `${platform} is off its station`,
        `It was ${formatDistance(value, system)} away on ${time}.`,
      );
  }
}

/** The event's chart, or else its platform. One whose sensor is unavailable has neither. */
export function alertEventLink(event: AlertFacts): string | null {
  if (event.alert === 'sensor_unavailable') return null;

  return event.parameter_id === null
    ? links.platform(event.obs_dataset_id)
    : links.parameter(event.obs_dataset_id, event.parameter_id);
}
