import type { ForecastHour, ForecastPeriod } from '@tern/shared/contract';
import { HOUR_SECONDS, meanBearing } from '@tern/shared/domain';

/** The National Weather Service's day runs from 6 to 18, local time. */
const DAY_STARTS = 6;
const NIGHT_STARTS = 18;

type Measure = Exclude<keyof ForecastHour, 'summary' | 'timestamp'>;

export type PeriodFrame = Pick<ForecastPeriod, 'name' | 'start' | 'end' | 'is_daytime'>;

/** The days and nights that these hours fall in, for a place that has no worded forecast. */
export function framePeriods(hours: ForecastHour[], timeZone: string): PeriodFrame[] {
  const clock = new Intl.DateTimeFormat('en-US', { timeZone, hour: 'numeric', hourCycle: 'h23' });
  const calendar = new Intl.DateTimeFormat('en-US', { timeZone, weekday: 'long' });
  const frames: PeriodFrame[] = [];

  function nameOf(start: number, hour: number, isDaytime: boolean): string {
    const weekday = calendar.format(start * 1000);

    if (frames.length === 0 && hour < DAY_STARTS) return 'Overnight';
    if (frames.length === 0) return isDaytime ? 'Today' : 'Tonight';
    if (frames.length === 1 && !isDaytime) return 'Tonight';
    return isDaytime ? weekday : `${weekday} Night`;
  }

  for (const { timestamp: start } of hours) {
    const hour = Number(clock.format(start * 1000));
    const is_daytime = hour >= DAY_STARTS && hour < NIGHT_STARTS;
    const end = start + HOUR_SECONDS;
    const last = frames.at(-1);

    if (last?.is_daytime === is_daytime && start - last.end < 12 * HOUR_SECONDS) last.end = end;
    else frames.push({ name: nameOf(start, hour, is_daytime), start, end, is_daytime });
  }
  return frames;
}

function commonest(texts: string[]): string | null {
  const count = (text: string): number => texts.filter((other) => other === text).length;

  return texts.toSorted((a, b) => count(b) - count(a))[0] ?? null;
}

/** People plan for the worst of a period, so wind, waves and the chance of rain are its highest. */
export function summarise(frame: PeriodFrame, allHours: ForecastHour[]): ForecastPeriod {
  const hours = allHours.filter(
    ({ timestamp }) => timestamp >= frame.start && timestamp < frame.end,
  );
  const values = (name: Measure): number[] => hours.flatMap((hour) => hour[name] ?? []);
  const reduce = (name: Measure, pick: (...all: number[]) => number): number | null =>
    values(name).length > 0 ? pick(...values(name)) : null;
  const highest = (name: Measure): number | null => reduce(name, Math.max);
  const mean = (...all: number[]): number => Math.round(all.reduce((a, b) => a + b) / all.length);

  function bearing(name: Measure): number | null {
    const degrees = meanBearing(values(name));

    return degrees === null ? null : Math.round(degrees) % 360;
  }

  const wettest = hours.find(
    ({ precipitation_probability: chance }) =>
      (chance ?? 0) >= 25 && chance === highest('precipitation_probability'),
  );
  const summaries = hours.flatMap((hour) => hour.summary ?? []);

  return {
    ...frame,
    summary:
      summaries.find((text) => /thunder|waterspout/i.test(text)) ??
      wettest?.summary ??
      commonest(summaries),
    details: null,
    air_temperature: reduce('air_temperature', frame.is_daytime ? Math.max : Math.min),
    wind_speed: highest('wind_speed'),
    wind_speed_of_gust: highest('wind_speed_of_gust'),
    wind_from_direction: bearing('wind_from_direction'),
    sea_surface_wave_significant_height: highest('sea_surface_wave_significant_height'),
    sea_surface_wave_period_at_variance_spectral_density_maximum: highest(
      'sea_surface_wave_period_at_variance_spectral_density_maximum',
    ),
    sea_surface_wave_from_direction: bearing('sea_surface_wave_from_direction'),
    cloud_cover: reduce('cloud_cover', mean),
    precipitation_probability: highest('precipitation_probability'),
  };
}
