import type { IceSubmission, IndependentObservation } from '@tern/shared/contract';
import {
  DAY_SECONDS,
  ICE_PARAMETER,
  MAX_THICKNESS_METERS,
  METERS_PER_THICKNESS_UNIT,
  MINUTE_SECONDS,
  formatThicknessLimit,
} from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import type { NewIceReport } from './tables';

/** The form allows the whole of the day a year ago, in any zone, and a year may have 366 days. */
const OLDEST_SECONDS = 368 * DAY_SECONDS;
/** A phone's clock may run a little fast. */
const AHEAD_SECONDS = 10 * MINUTE_SECONDS;
/** A sender may have rounded `value` to centimeters. */
const ROUNDING_METERS = 0.0051;

function secondsOf({ obs_timestamp: time }: IndependentObservation): number {
  return typeof time === 'number' ? time : Date.parse(time) / 1000;
}

function metersOf({ raw_value, raw_unit }: IndependentObservation): number {
  return Number((raw_value * METERS_PER_THICKNESS_UNIT[raw_unit]).toPrecision(12));
}

function faultOf(observation: IndependentObservation, nowSeconds: number): string | undefined {
  const { value, raw_value, raw_unit } = observation;
  const age = nowSeconds - secondsOf(observation);
  const meters = metersOf(observation);

  if (age < -AHEAD_SECONDS) return 'obs_timestamp: must not be in the future';
  if (age > OLDEST_SECONDS) return 'obs_timestamp: must be within the last year';
  if (meters === 0) return 'raw_value: must be a positive number';
  if (meters > MAX_THICKNESS_METERS) {
    return `raw_value: must be at most ${formatThicknessLimit(raw_unit)}`;
  }
  if (Math.abs(value - meters) > ROUNDING_METERS) {
    return `value: must be in meters, and ${raw_value} ${raw_unit} is ${meters} m`;
  }
  return undefined;
}

function isSameSpot(a: IndependentObservation, b: IndependentObservation): boolean {
  return secondsOf(a) === secondsOf(b) && a.latitude === b.latitude && a.longitude === b.longitude;
}

/** Throws a 422 that names the first fault. */
export function readSubmission({ obs }: IceSubmission, nowSeconds: number): NewIceReport {
  for (const [index, observation] of obs.entries()) {
    const fault = faultOf(observation, nowSeconds);
    if (fault) throw new HttpProblem(422, `obs[${index}].${fault}`);
  }

  const snow = obs.find(({ parameter_id }) => parameter_id === ICE_PARAMETER.snow);
  const [ice, another] = obs.filter(({ parameter_id }) => parameter_id !== ICE_PARAMETER.snow);

  if (!ice || another) {
    throw new HttpProblem(422, 'obs: must hold exactly one observation of ice (parameter 1 or 4)');
  }
  if (snow && !isSameSpot(ice, snow)) {
    throw new HttpProblem(422, 'obs: the snow must have the time and position of the ice');
  }

  return {
    obs_timestamp: new Date(secondsOf(ice) * 1000),
    latitude: ice.latitude,
    longitude: ice.longitude,
    parameter_id: ice.parameter_id,
    value: metersOf(ice),
    raw_value: ice.raw_value,
    raw_unit: ice.raw_unit,
    snow_value: snow ? metersOf(snow) : null,
    snow_raw_value: snow?.raw_value ?? null,
    snow_raw_unit: snow?.raw_unit ?? null,
  };
}
