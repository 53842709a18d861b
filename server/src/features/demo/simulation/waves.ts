import { HOUR_SECONDS } from '@tern/shared/domain';
import { bearingFrom, magnitude, sum, turned, type Position } from './place';
import { steadyWind } from './weather';

const GRAVITY = 9.81;

/** Waves take hours to build and to die, so they answer to the wind of the recent past. */
const MEMORY = [
  { hoursAgo: 0.5, weight: 0.4 },
  { hoursAgo: 3, weight: 0.35 },
  { hoursAgo: 7, weight: 0.25 },
];

export interface Waves {
  heightMeters: number;
  periodSeconds: number;
  fromDegrees: number;
}

/** Kilometres of open water toward a bearing. */
export type Fetch = (bearing: number) => number;

/** The Sverdrup-Munk-Bretschneider curves for deep water. */
export function waves(position: Position, time: number, fetchKm: Fetch): Waves {
  const winds = MEMORY.map(({ hoursAgo, weight }) =>
    turned(steadyWind(position, time - hoursAgo * HOUR_SECONDS), 0, weight),
  );
  const speed = Math.max(
    2,
    winds.map(magnitude).reduce((a, b) => a + b),
  );
  const fromDegrees = bearingFrom(sum(...winds));
  const reach = (GRAVITY * fetchKm(fromDegrees) * 1000) / speed ** 2;

  return {
    heightMeters: ((0.283 * speed ** 2) / GRAVITY) * Math.tanh(0.0125 * reach ** 0.42),
    periodSeconds: Math.max(2, ((7.54 * speed) / GRAVITY) * Math.tanh(0.077 * reach ** 0.25)),
    fromDegrees,
  };
}
