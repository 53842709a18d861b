import { HOUR_SECONDS } from '@tern/shared/domain';
import { gap, toForecast, type WeatherSource } from '../../weather';
import { isInCanada } from './border';
import { simulateHours } from './hours';
import { simulateWarnings } from './warnings';

/** Roughly where Central time gives way to Eastern: the middle of Lake Michigan. */
const CENTRAL_WEST_OF = -86.9;

/** Stands in for the National Weather Service, which has no warnings for Canada. */
export const demoWeather: WeatherSource = (position, now) => {
  const hours = simulateHours(position, now);
  const issuedAt = Math.floor(now / HOUR_SECONDS) * HOUR_SECONDS;
  const timeZone = position.longitude < CENTRAL_WEST_OF ? 'America/Chicago' : 'America/Detroit';

  return {
    forecast: toForecast({ issuedAt, isStale: false, timeZone, hours, worded: [] }, now),
    warnings: isInCanada(position)
      ? gap('warnings', 'not_covered')
      : { status: 'available', checked_at: now, in_force: simulateWarnings(position, hours, now) },
  };
};
