import type { ForecastHour } from '@tern/shared/contract';
import { compassPoint } from '@tern/shared/domain';
import { z } from 'zod';
import { readJson } from '../../feeds';
import { emptyHour, type WordedPeriod } from '../forecast';
import { converter, instant, optionalText } from './fields';

export interface Worded {
  issuedAt: number | null;
  periods: WordedPeriod[];
}

const period = z.object({
  name: optionalText,
  startTime: instant,
  endTime: instant,
  isDaytime: z.boolean(),
  temperature: z.number().nullish(),
  temperatureUnit: optionalText,
  probabilityOfPrecipitation: z.object({ value: z.number().nullable() }).nullish(),
  windSpeed: optionalText,
  windDirection: optionalText,
  shortForecast: optionalText,
  detailedForecast: optionalText,
});

const reply = z.object({
  properties: z.object({ updateTime: instant.nullish(), periods: z.array(period) }),
});

const COMPASS = new Map(
  Array.from({ length: 16 }, (_, index) => [compassPoint(index * 22.5), index * 22.5]),
);

/** The upper end of a range such as '5 to 10 mph'. */
function readWind(text: string | null): number | null {
  const [, speed, unit] = /(?<!\d)(\d+) (\S+)$/.exec(text ?? '') ?? [];

  return unit ? converter(unit, 'meters_per_second')(Number(speed)) : null;
}

function toPeriod(given: z.infer<typeof period>): WordedPeriod {
  const toKelvin = converter(given.temperatureUnit ?? '', 'kelvin');
  const numbers = {
    air_temperature: typeof given.temperature === 'number' ? toKelvin(given.temperature) : null,
    wind_speed: readWind(given.windSpeed),
    wind_from_direction: COMPASS.get(given.windDirection),
    precipitation_probability: given.probabilityOfPrecipitation?.value,
  };

  return {
    name: given.name ?? '',
    start: given.startTime,
    end: given.endTime,
    is_daytime: given.isDaytime,
    summary: given.shortForecast,
    details: given.detailedForecast,
    ...Object.fromEntries(Object.entries(numbers).filter(([, value]) => typeof value === 'number')),
  };
}

/** The forecast by day and night, or the one by hour, which has the same shape. */
export function readWorded(text: string): Worded {
  const { properties } = readJson(text, reply);

  return { issuedAt: properties.updateTime ?? null, periods: properties.periods.map(toPeriod) };
}

export function asHours({ periods }: Worded): ForecastHour[] {
  return periods.map((one) => ({
    ...emptyHour(one.start),
    summary: one.summary ?? null,
    air_temperature: one.air_temperature ?? null,
    wind_speed: one.wind_speed ?? null,
    wind_from_direction: one.wind_from_direction ?? null,
    precipitation_probability: one.precipitation_probability ?? null,
  }));
}
