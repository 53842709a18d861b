import type { ForecastHour } from '@tern/shared/contract';
import { GREAT_LAKES, HOUR_SECONDS } from '@tern/shared/domain';
import { nearestWater } from '../../platforms';
import { describeSky, emptyHour } from '../../weather';
import { fetchAround } from '../simulation/fetch';
import { clamp } from '../simulation/noise';
import { bearingFrom, magnitude, type Position } from '../simulation/place';
import { waves } from '../simulation/waves';
import { airCelsius, cloudCover, steadyWind } from '../simulation/weather';

const HOURS_AHEAD = 7 * 24;
const ICE_POINT_KELVIN = 273.15;
/** The shoreline can be a kilometre off, and a pier has waves. */
const WAVES_WITHIN_KM = 3;

const round = (value: number, decimals = 0): number => Number(value.toFixed(decimals));

/** The weather that the demo's buoys will measure, less its local lulls and the sensors' errors. */
export function simulateHours(position: Position, now: number): ForecastHour[] {
  const water = nearestWater(position.latitude, position.longitude);
  const lake = GREAT_LAKES.find((name) => name === water?.bodyOfWater);
  const place = { ...position, lake: lake ?? 'lake-huron' };
  const hasWaves = water !== null && water.distanceKm <= WAVES_WITHIN_KM;
  const fetchKm = fetchAround(position);

  return Array.from({ length: HOURS_AHEAD }, (_, index) => {
    const time = (Math.floor(now / HOUR_SECONDS) + index) * HOUR_SECONDS;
    const wind = steadyWind(position, time);
    const celsius = airCelsius(place, time);
    const cloudPercent = round(100 * cloudCover(position, time));
    const wetPercent = round(clamp(3.5 * (cloudPercent - 80), 0, 70));
    const sea = hasWaves ? waves(position, time, fetchKm) : null;

    return {
      ...emptyHour(time),
      summary:
        wetPercent < 25 ? describeSky(cloudPercent) : `Chance ${celsius > 1 ? 'Rain' : 'Snow'}`,
      air_temperature: round(celsius + ICE_POINT_KELVIN, 2),
      wind_speed: round(magnitude(wind), 1),
      wind_speed_of_gust: round(0.3 + 1.24 * magnitude(wind), 1),
      wind_from_direction: round(bearingFrom(wind)) % 360,
      cloud_cover: cloudPercent,
      precipitation_probability: wetPercent,
      ...(sea && {
        sea_surface_wave_significant_height: round(sea.heightMeters, 2),
        sea_surface_wave_period_at_variance_spectral_density_maximum: round(sea.periodSeconds, 1),
        sea_surface_wave_from_direction: round(sea.fromDegrees) % 360,
      }),
    };
  });
}
