import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { LAKES, normalSurfaceCelsius } from './lakes';
import { channelOf, clamp, mix, noise } from './noise';
import { sum, toKm, turned, vectorToward, type Place, type Vector } from './place';
import { annualWave, byMonth, sunHeight } from './seasons';
import { steadyWind } from './weather';

const PATCHES = channelOf('warm and cool patches');
const THERMOCLINE = channelOf('thermocline');
const GYRES = channelOf('gyres');

/** Fresh water is heaviest at 4 °C, so the deep stays near that all year. */
const DENSEST_CELSIUS = 4;
const INERTIAL_PERIOD_SECONDS = 17.4 * HOUR_SECONDS;
const MIXED_LAYER_METERS = [110, 90, 90, 80, 12, 9, 12, 16, 21, 32, 60, 100];

/** From 0, when the lake is mixed from top to bottom, to 1 in high summer. */
function stratification(place: Place, time: number): number {
  return clamp((normalSurfaceCelsius(place, time) - 5) / 13, 0, 1);
}

function inertialPhase(place: Place, time: number): number {
  return time / INERTIAL_PERIOD_SECONDS + place.longitude / 3;
}

export function surfaceCelsius(place: Place, time: number): number {
  const { east, north } = toKm(place);
  const patch = (channel: number, seconds: number, sizeKm: number): number =>
    noise(PATCHES + channel, time / seconds, east / sizeKm, north / sizeKm);

  const patches =
    0.9 * patch(3, 110 * DAY_SECONDS, 900) +
    patch(0, 4 * DAY_SECONDS, 130) +
    0.35 * patch(1, 14 * HOUR_SECONDS, 35) +
    0.1 * patch(2, 2 * HOUR_SECONDS, 8);
  const afternoon = 0.4 * sunHeight(place, time - 4 * HOUR_SECONDS);
  const celsius =
    normalSurfaceCelsius(place, time) +
    mix(0.55, 1.7, stratification(place, time)) * (patches + afternoon);

  // Levels off smoothly just above freezing.
  return 0.1 + 0.4 * Math.log1p(Math.exp((celsius - 0.1) / 0.4));
}

/** A mixed layer lies over the deep water. Internal waves rock the thermocline between them. */
export function waterCelsius(place: Place, time: number, depthMeters: number): number {
  const surface = surfaceCelsius(place, time);
  const summerShare = (1 + annualWave(time, 265)) / 2;
  const usualDeep = mix(DENSEST_CELSIUS, LAKES[place.lake].warmestDeepCelsius, summerShare);
  const deep = Math.min(usualDeep, Math.max(surface, DENSEST_CELSIUS));

  const rocking =
    0.08 * Math.sin(2 * Math.PI * inertialPhase(place, time)) +
    0.25 * noise(THERMOCLINE, time / (2.5 * DAY_SECONDS), place.longitude, place.latitude);
  const thermoclineMeters = byMonth(MIXED_LAYER_METERS, time) * (1 + rocking);
  const ratio = depthMeters / thermoclineMeters;

  return mix(surface, deep, 0.85 * (1 - 1 / (1 + ratio ** 6)) + 0.15 * Math.tanh(ratio));
}

/** m/s: the wind's drift, which bears right and fades with depth, a slow gyre, and inertial circles. */
export function current(place: Place, time: number, depthMeters: number): Vector {
  const { east, north } = toKm(place);
  const gyre = (axis: number): number =>
    0.07 * noise(GYRES + axis, time / (3 * DAY_SECONDS), east / 60, north / 60);
  const drift = turned(
    steadyWind(place, time - 3 * HOUR_SECONDS),
    20 + 2 * depthMeters,
    0.02 * Math.exp(-depthMeters / 14),
  );
  const inertial = vectorToward(
    360 * (inertialPhase(place, time) % 1),
    mix(0.01, 0.07, stratification(place, time)),
  );

  return sum(drift, { east: gyre(0), north: gyre(1) }, inertial);
}
