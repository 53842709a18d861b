import type { ForecastHour } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { z } from 'zod';
import { readJson } from '../../feeds';
import { describeSky, emptyHour } from '../forecast';
import { converter, instant } from './fields';

export interface Grid {
  issuedAt: number | null;
  hours: ForecastHour[];
}

const LONGEST_SECONDS = 10 * DAY_SECONDS;

/** Each layer's field in a forecast hour, and its canonical unit. */
const MEASURES = {
  temperature: ['air_temperature', 'kelvin'],
  windSpeed: ['wind_speed', 'meters_per_second'],
  windGust: ['wind_speed_of_gust', 'meters_per_second'],
  windDirection: ['wind_from_direction', 'degree'],
  waveHeight: ['sea_surface_wave_significant_height', 'meters'],
  wavePeriod: ['sea_surface_wave_period_at_variance_spectral_density_maximum', 'seconds'],
  waveDirection: ['sea_surface_wave_from_direction', 'degree'],
  skyCover: ['cloud_cover', 'percent'],
  probabilityOfPrecipitation: ['precipitation_probability', 'percent'],
} as const;

const numberLayer = z.object({
  uom: z.string().optional(),
  values: z.array(z.object({ validTime: z.string(), value: z.number().nullable() })),
});

const condition = z.object({ coverage: z.string().nullish(), weather: z.string().nullish() });

const weatherLayer = z.object({
  values: z.array(z.object({ validTime: z.string(), value: z.array(condition) })),
});

const reply = z.object({ properties: z.looseObject({ updateTime: instant.nullish() }) });

/** The hours of an interval such as `2026-07-01T06:00:00+00:00/P1DT3H`. */
function hoursOf(validTime: string): number[] {
  const [, from = '', days = 0, hours = 0] =
    /^(.+)\/P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:\d+M)?(?:\d+S)?)?$/.exec(validTime) ?? [];
  const start = instant.safeParse(from).data;
  const seconds = Number(days) * DAY_SECONDS + Number(hours) * HOUR_SECONDS;

  if (start === undefined) return [];

  return Array.from(
    { length: Math.max(1, Math.min(seconds, LONGEST_SECONDS) / HOUR_SECONDS) },
    (_, index) => (Math.floor(start / HOUR_SECONDS) + index) * HOUR_SECONDS,
  );
}

function describeCondition({ coverage, weather }: z.infer<typeof condition>): string[] {
  if (!weather) return [];

  const isPrefix = /chance|isolated|scattered|patchy|occasional/.test(coverage ?? '');
  const words = [isPrefix && coverage, weather, coverage === 'likely' && coverage].filter(Boolean);

  return [
    words
      .join(' ')
      .replace('water_spouts', 'waterspouts')
      .replaceAll('_', ' ')
      .replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
  ];
}

/** Offices publish different layers, so one that is absent or unreadable costs only itself. */
export function readGrid(text: string): Grid {
  const { properties } = readJson(text, reply);
  const hours = new Map<number, ForecastHour>();

  for (const [name, [field, canonicalId]] of Object.entries(MEASURES)) {
    const layer = numberLayer.safeParse(properties[name]).data;
    // Periods are always seconds, and come without a unit from some offices.
    const convert = converter(layer?.uom ?? 's', canonicalId);

    for (const { validTime, value } of layer?.values ?? []) {
      const converted = value === null ? null : convert(value);

      for (const time of converted === null ? [] : hoursOf(validTime)) {
        hours.set(time, { ...(hours.get(time) ?? emptyHour(time)), [field]: converted });
      }
    }
  }

  for (const { validTime, value } of weatherLayer.safeParse(properties.weather).data?.values ??
    []) {
    for (const hour of hoursOf(validTime).flatMap((time) => hours.get(time) ?? [])) {
      hour.summary = value.flatMap(describeCondition).join(', ') || null;
    }
  }

  for (const hour of hours.values()) {
    if (hour.cloud_cover !== null) hour.summary ??= describeSky(hour.cloud_cover);
  }

  return {
    issuedAt: properties.updateTime ?? null,
    hours: [...hours.values()].sort((a, b) => a.timestamp - b.timestamp),
  };
}

/** A cell on land may hold waves of 0 all week, which would read as a calm lake. */
export function withoutLandWaves(hours: ForecastHour[]): ForecastHour[] {
  if (hours.some((hour) => hour.sea_surface_wave_significant_height)) return hours;

  return hours.map((hour) => ({
    ...hour,
    sea_surface_wave_significant_height: null,
    sea_surface_wave_period_at_variance_spectral_density_maximum: null,
    sea_surface_wave_from_direction: null,
  }));
}
