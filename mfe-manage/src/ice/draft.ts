import type { IceSubmission, IndependentObservation } from '@tern/shared/contract';
import {
  ICE_PARAMETER,
  MAX_THICKNESS_METERS,
  METERS_PER_THICKNESS_UNIT,
  dayAt,
  formatThicknessLimit,
  readDegrees,
  toIsoTime,
  type ThicknessUnit,
} from '@tern/shared/domain';

export interface Thickness {
  text: string;
  unit: ThicknessUnit;
}

export type Answer = 'yes' | 'no' | '';

/** The form as it was typed. */
export interface Draft {
  date: string;
  time: string;
  latitude: string;
  longitude: string;
  ice: Thickness;
  isLandFast: Answer;
  hasSnow: Answer;
  snow: Thickness;
}

export type Faults = Partial<Record<keyof Draft, string>>;

/** The zone is UTC or else the browser's own. */
export interface Present {
  nowSeconds: number;
  timeZone: string;
}

export const EMPTY_DRAFT: Draft = {
  date: '',
  time: '',
  latitude: '',
  longitude: '',
  ice: { text: '', unit: 'in' },
  isLandFast: '',
  hasSnow: '',
  snow: { text: '', unit: 'in' },
};

const REQUIRED = 'This field is required.';
const BAD_DEGREES = {
  latitude: 'Please enter a valid Latitude',
  longitude: 'Please enter a valid Longitude',
};

/** NaN for anything but a plain decimal. Some phones' keypads offer only a comma. */
function readNumber(text: string): number {
  const plain = text.trim().replace('−', '-').replace(',', '.');

  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

export function dateWindow({ nowSeconds, timeZone }: Present): { min: string; max: string } {
  const today = dayAt(nowSeconds, timeZone);
  const min = `${Number(today.slice(0, 4)) - 1}${today.slice(4).replace('02-29', '02-28')}`;

  return { min, max: today };
}

function secondsOf({ date, time }: Draft, timeZone: string): number {
  return Date.parse(`${date}T${time}${timeZone === 'UTC' ? 'Z' : ''}`) / 1000;
}

function metersOf({ text, unit }: Thickness): number {
  return Number((readNumber(text) * METERS_PER_THICKNESS_UNIT[unit]).toPrecision(12));
}

function dateFault(date: string, present: Present): string | undefined {
  const { min, max } = dateWindow(present);

  if (!date) return REQUIRED;
  // A date field takes years of up to six digits.
  if (date > max || date.length > max.length) return 'The date cannot be after today.';
  return date < min ? 'The date cannot be more than one year ago.' : undefined;
}

function timeFault(draft: Draft, present: Present): string | undefined {
  if (!draft.time) return REQUIRED;

  return !dateFault(draft.date, present) && secondsOf(draft, present.timeZone) > present.nowSeconds
    ? 'The time cannot be in the future.'
    : undefined;
}

function degreesFault(text: string, axis: 'latitude' | 'longitude'): string | undefined {
  if (!text.trim()) return REQUIRED;
  return readDegrees(text, axis) === null ? BAD_DEGREES[axis] : undefined;
}

function thicknessFault(thickness: Thickness): string | undefined {
  const meters = metersOf(thickness);

  if (!thickness.text.trim()) return REQUIRED;
  if (!(meters > 0)) return 'Please enter a positive number.';
  return meters > MAX_THICKNESS_METERS
    ? `Please enter at most ${formatThicknessLimit(thickness.unit)}, and check the unit.`
    : undefined;
}

/** Holds a key only for a field that has a fault. */
export function findFaults(draft: Draft, present: Present): Faults {
  const faults: Faults = {
    date: dateFault(draft.date, present),
    time: timeFault(draft, present),
    latitude: degreesFault(draft.latitude, 'latitude'),
    longitude: degreesFault(draft.longitude, 'longitude'),
    ice: thicknessFault(draft.ice),
    isLandFast: draft.isLandFast ? undefined : REQUIRED,
    hasSnow: draft.hasSnow ? undefined : REQUIRED,
    snow: draft.hasSnow === 'yes' ? thicknessFault(draft.snow) : undefined,
  };

  return Object.fromEntries(Object.entries(faults).filter(([, fault]) => fault));
}

/** For a draft with no fault. */
export function toSubmission(draft: Draft, timeZone: string): IceSubmission {
  const observe = (
    parameter_id: IndependentObservation['parameter_id'],
    thickness: Thickness,
  ): IndependentObservation => ({
    obs_timestamp: toIsoTime(secondsOf(draft, timeZone)),
    longitude: readNumber(draft.longitude),
    latitude: readNumber(draft.latitude),
    parameter_id,
    value: metersOf(thickness),
    raw_value: readNumber(thickness.text),
    raw_unit: thickness.unit,
    depth: 0,
    collection_status: 'active',
  });
  const ice = observe(ICE_PARAMETER[draft.isLandFast === 'yes' ? 'landFastIce' : 'ice'], draft.ice);

  return { obs: draft.hasSnow === 'yes' ? [ice, observe(ICE_PARAMETER.snow, draft.snow)] : [ice] };
}
