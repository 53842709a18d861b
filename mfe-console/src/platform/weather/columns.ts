import type { ForecastHour, WeatherForecast } from '@tern/shared/contract';
import { HOUR_SECONDS, formatNumber, fromCanonical, type Unit } from '@tern/shared/domain';

export type Forecast = Extract<WeatherForecast, { status: 'available' }>;
export type ForecastSpan = 'days' | 'hours';

/** A day, a night or an hour. */
export interface ForecastColumn extends Omit<ForecastHour, 'timestamp'> {
  start: number;
  heading: string;
  isNight: boolean;
}

/** Leaves out what has passed since the forecast was fetched. */
export function forecastColumns(
  { periods, hours }: Forecast,
  span: ForecastSpan,
  nowSeconds: number,
  timeZone: string,
): ForecastColumn[] {
  if (span === 'days') {
    return periods
      .filter(({ end }) => end > nowSeconds)
      .map((period) => ({ ...period, heading: period.name, isNight: !period.is_daytime }));
  }

  const clock = new Intl.DateTimeFormat('en-US', { weekday: 'short', hour: 'numeric', timeZone });

  return hours
    .filter(({ timestamp }) => timestamp + HOUR_SECONDS > nowSeconds)
    .map(({ timestamp, ...conditions }) => ({
      ...conditions,
      start: timestamp,
      heading: clock
        .format(timestamp * 1000)
        .replace(
          /,?\s(\d+)\s([AP]M)/,
          (_, hour: string, half: string) => ` ${hour} ${half.toLowerCase()}`,
        ),
      isNight: periods.some(
        ({ start, end, is_daytime }) => !is_daytime && start <= timestamp && timestamp < end,
      ),
    }));
}

/** A forecast is less exact than a reading: waves have one decimal, and the rest none. */
export function formatForecast(value: number, unit: Unit, isWave = false): string {
  return formatNumber(fromCanonical(value, unit), isWave ? 1 : 0);
}
