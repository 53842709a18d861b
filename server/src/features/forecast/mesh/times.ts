import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';

const UNIT_SECONDS: Record<string, number> = {
  second: 1,
  minute: MINUTE_SECONDS,
  hour: HOUR_SECONDS,
  day: DAY_SECONDS,
};

const UNITS =
  /^(second|minute|hour|day)s? +since +(\d{4})-(\d\d?)-(\d\d?)(?:[ T]+(\d\d?):(\d\d?)(?::(\d\d?(?:\.\d*)?))?)? *(?:Z|UTC|GMT|([+-]?)(\d\d?)(?::?(\d\d))?)?$/i;

/** A 32-bit count of days is some minutes coarse, and the models step by the hour. */
const SLACK_SECONDS = 5 * MINUTE_SECONDS;

/** Epoch seconds for a value in CF units, such as `days since 2015-01-01 00:00:00`. */
export function readTime(value: number, units: string): number {
  const [, unit = '', ...parts] = UNITS.exec(units.trim()) ?? [];
  const unitSeconds = UNIT_SECONDS[unit.toLowerCase()];
  if (!unitSeconds) {
    throw new Error(
      `its time is in ${JSON.stringify(units)}, not "seconds since 2015-01-01" or such`,
    );
  }

  const part = (at: number): number => Number(parts[at] ?? 0);
  const offsetMinutes = (parts[6] === '-' ? -1 : 1) * (60 * part(7) + part(8));
  const originMs = Date.UTC(part(0), part(1) - 1, part(2), part(3), part(4) - offsetMinutes);
  const time = originMs / 1000 + part(5) + value * unitSeconds;
  if (!(time > 0 && time < 2 ** 32)) throw new Error(`its time, ${value} ${units}, is not a date`);

  const hour = Math.round(time / HOUR_SECONDS) * HOUR_SECONDS;
  return Math.abs(time - hour) <= SLACK_SECONDS
    ? hour
    : Math.round(time / MINUTE_SECONDS) * MINUTE_SECONDS;
}
