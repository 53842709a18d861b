import { HOUR_SECONDS } from '@tern/shared/domain';
import { channelOf, clamp, mix, noise } from './noise';
import { magnitude, sum, toKm, turned, type Place, type Position, type Vector } from './place';
import { annualWave, sunHeight } from './seasons';
import { normalSurfaceCelsius } from './lakes';

const SYSTEMS = channelOf('weather systems');
const TROUGHS = channelOf('troughs');
const EDDIES = channelOf('eddies');
const AIR_MASSES = channelOf('air masses');
const CLOUDS = channelOf('clouds');

const SYSTEM_SPEED_KM_PER_HOUR = 38;
const PREVAILING_WIND: Vector = { east: 2.2, north: 0.6 };

/** m/s of geostrophic wind for 1 hPa/km at 45° N: 0.1 Pa/m over air density and the Coriolis parameter. */
const GEOSTROPHIC_FACTOR = 0.1 / (1.25 * 1.03e-4);

/** A pattern of the given size that drifts east with the weather, and changes as it goes. */
function drifting(channel: number, at: Vector, time: number, sizeKm: number): number {
  const hours = time / HOUR_SECONDS;
  const eastKm = at.east - SYSTEM_SPEED_KM_PER_HOUR * hours;

  // The axes are skewed, so that the noise's grid lines, where it is flat, lie along no parallel.
  return noise(
    channel,
    (eastKm + 0.5 * at.north) / sizeKm,
    (at.north - 0.45 * eastKm) / sizeKm,
    hours / (sizeKm / 12),
  );
}

/** Highs and lows are deepest in December. */
function pressureAnomalyHpa(at: Vector, time: number): number {
  const depth = 14.5 + 4.5 * annualWave(time, 350);

  return depth * (drifting(SYSTEMS, at, time, 1500) + 0.2 * drifting(TROUGHS, at, time, 620));
}

export function pressureHpa(position: Position, time: number): number {
  return 1016 + pressureAnomalyHpa(toKm(position), time);
}

/** The wind of the highs and lows, in m/s, pointing where it blows. */
export function steadyWind(position: Position, time: number): Vector {
  const at = toKm(position);
  const here = pressureAnomalyHpa(at, time);
  const gradient = {
    east: pressureAnomalyHpa({ ...at, east: at.east + 1 }, time) - here,
    north: pressureAnomalyHpa({ ...at, north: at.north + 1 }, time) - here,
  };

  // It blows along the isobars with the low on its left. Friction slows it, and turns it inward.
  const wind = sum(PREVAILING_WIND, turned(gradient, -110, 0.66 * GEOSTROPHIC_FACTOR));

  // Rougher water drags harder, which keeps the strongest winds to a gale.
  return turned(wind, 0, 1 / Math.hypot(1, magnitude(wind) / 26));
}

/** The wind with its local lulls and shifts. */
export function wind(position: Position, time: number): Vector {
  const { east, north } = toKm(position);
  const eddy = (offset: number): number =>
    0.65 * noise(EDDIES + offset, time / 9000, east / 70, north / 70) +
    0.35 * noise(EDDIES + offset + 2, time / 1700, east / 15, north / 15);

  return turned(steadyWind(position, time), 16 * eddy(0), 1 + 0.24 * eddy(1));
}

/** From 0 to 1. Lows and winter are cloudy. */
export function cloudCover(position: Position, time: number): number {
  const at = toKm(position);
  const usual = 0.55 + 0.2 * annualWave(time, 355);

  return clamp(
    usual - pressureAnomalyHpa(at, time) / 30 + 0.5 * drifting(CLOUDS, at, time, 110),
    0,
    1,
  );
}

/** W/m² on level ground. The effect of cloud is Kasten and Czeplak's. */
export function sunlight(position: Position, time: number): number {
  const clearSky = 990 * Math.max(0, sunHeight(position, time)) ** 1.15;

  return clearSky * (1 - 0.75 * cloudCover(position, time) ** 3.4);
}

/** °C. South winds bring warmth, afternoons are mild, and the lake tempers both. */
export function airCelsius(place: Place, time: number): number {
  const winter = annualWave(time, 24);
  const normal = 7.4 - 0.95 * (place.latitude - 45) - 13.5 * winter;
  const airMass = (4.5 + 2 * winter) * drifting(AIR_MASSES, toKm(place), time, 2400);
  const carried = 0.5 * steadyWind(place, time - 4 * HOUR_SECONDS).north;
  const daily = 4 * sunHeight(place, time - 3 * HOUR_SECONDS) * (1 - 0.6 * cloudCover(place, time));

  return mix(normal + airMass + carried + daily, normalSurfaceCelsius(place, time), 0.35);
}

/** °C below the air's temperature. Clear afternoons are dry. */
export function dewPointDepression(position: Position, time: number): number {
  const afternoon = Math.max(0, sunHeight(position, time - 2 * HOUR_SECONDS));

  return 0.9 + (1 - cloudCover(position, time)) * (5 + 4 * afternoon);
}

/** Percent, by the Magnus formula. */
export function relativeHumidity(celsius: number, dewPointCelsius: number): number {
  const exponent = (degrees: number): number => (17.625 * degrees) / (243.04 + degrees);

  return 100 * Math.exp(exponent(dewPointCelsius) - exponent(celsius));
}
