import { DAY_SECONDS } from '@tern/shared/domain';
import { mix } from './noise';
import { RADIANS_PER_DEGREE, type Position } from './place';

const YEAR_SECONDS = 365.2425 * DAY_SECONDS;

/** 0 at New Year, rising to 1. */
function yearShare(time: number): number {
  return (time % YEAR_SECONDS) / YEAR_SECONDS;
}

/** 1 on the given day of the year, and -1 half a year later. */
export function annualWave(time: number, peakDay: number): number {
  return Math.cos(2 * Math.PI * (yearShare(time) - peakDay / 365));
}

/** Reads between twelve values for the middle of each month. */
export function byMonth(values: readonly number[], time: number): number {
  const months = yearShare(time) * 12 + 11.5;
  const before = Math.floor(months);

  return mix(values[before % 12] ?? 0, values[(before + 1) % 12] ?? 0, months - before);
}

/** The sine of the sun's height: negative at night. Good to a few degrees. */
export function sunHeight({ latitude, longitude }: Position, time: number): number {
  const declination = 23.44 * annualWave(time, 171) * RADIANS_PER_DEGREE;
  const hourAngle =
    (((time % DAY_SECONDS) / DAY_SECONDS) * 360 + longitude - 180) * RADIANS_PER_DEGREE;
  const north = latitude * RADIANS_PER_DEGREE;

  return (
    Math.sin(north) * Math.sin(declination) +
    Math.cos(north) * Math.cos(declination) * Math.cos(hourAngle)
  );
}
