import type { GreatLake } from '@tern/shared/domain';
import { distanceKm, type Place, type Position } from './place';
import { annualWave, byMonth } from './seasons';

interface Lake {
  middleLatitude: number;
  /** Roughly the usual open-water temperature in the middle of each month. */
  surfaceCelsius: readonly number[];
  /** The deep water at the end of summer. */
  warmestDeepCelsius: number;
  conductivityMicrosiemens: number;
  /** From 0, as clear as lakes come, to 1. */
  richness: number;
}

export const LAKES: Record<GreatLake, Lake> = {
  'lake-superior': {
    middleLatitude: 47.6,
    surfaceCelsius: [2.8, 1.3, 0.9, 1.6, 2.9, 6, 12.5, 16.5, 15, 10.5, 7, 4.6],
    warmestDeepCelsius: 4,
    conductivityMicrosiemens: 102,
    richness: 0.02,
  },
  'lake-michigan': {
    middleLatitude: 43.9,
    surfaceCelsius: [3.8, 2.3, 2, 3.1, 6.2, 13.5, 19.5, 21.5, 19, 14, 9.3, 5.9],
    warmestDeepCelsius: 4.8,
    conductivityMicrosiemens: 292,
    richness: 0.06,
  },
  'lake-huron': {
    middleLatitude: 44.8,
    surfaceCelsius: [3, 1.3, 1, 2, 4.8, 11.5, 18, 20, 18, 13, 8.6, 5.2],
    warmestDeepCelsius: 4.5,
    conductivityMicrosiemens: 214,
    richness: 0.04,
  },
  'lake-erie': {
    middleLatitude: 42.1,
    surfaceCelsius: [1.7, 0.6, 1, 4.5, 11, 18.5, 23, 23.7, 21, 15.8, 9.8, 4.9],
    warmestDeepCelsius: 11,
    conductivityMicrosiemens: 278,
    richness: 0.22,
  },
  'lake-ontario': {
    middleLatitude: 43.6,
    surfaceCelsius: [3.5, 2.2, 2.1, 3.3, 6.8, 14.5, 20.8, 22, 19.3, 13.5, 8.5, 5.5],
    warmestDeepCelsius: 4.6,
    conductivityMicrosiemens: 305,
    richness: 0.1,
  },
};

/** Western Lake Erie, Saginaw Bay and Green Bay: shallow, fed by farmland, and prone to blooms. */
const BAYS = [
  { latitude: 41.72, longitude: -83.3, radiusKm: 62, strength: 1 },
  { latitude: 43.75, longitude: -83.8, radiusKm: 42, strength: 0.75 },
  { latitude: 44.6, longitude: -87.95, radiusKm: 38, strength: 0.75 },
];

/** 1 at the head of a shallow bay, and 0 in the open lake. */
export function bayShare(position: Position): number {
  return Math.max(
    ...BAYS.map(
      (bay) => bay.strength * Math.exp(-((distanceKm(position, bay) / bay.radiusKm) ** 2)),
    ),
  );
}

/** °C before any weather. Shallow bays warm first in spring, and cool first in autumn. */
export function normalSurfaceCelsius(place: Place, time: number): number {
  const lake = LAKES[place.lake];
  const southward = (lake.middleLatitude - place.latitude) * (0.6 + 0.4 * annualWave(time, 190));
  const shallows = 2.6 * bayShare(place) * annualWave(time, 160);

  return byMonth(lake.surfaceCelsius, time) + southward + shallows;
}
