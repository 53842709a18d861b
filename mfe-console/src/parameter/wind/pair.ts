import { HEADLINES } from '@tern/shared/domain';
import { directionOf, type Reading } from '@tern/shared/scene';

export interface WindPair {
  speed: Reading;
  direction: Reading;
}

/** What a wind rose counts, on the page of the wind's speed, gusts or direction. */
export function windPair(reading: Reading, readings: readonly Reading[]): WindPair | undefined {
  const speed =
    reading.parameter.standard_name === HEADLINES.wind_direction
      ? readings.find(({ parameter }) => parameter.standard_name === HEADLINES.wind)
      : reading;
  const direction = speed && directionOf(speed, readings);

  return speed && direction?.parameter.standard_name === HEADLINES.wind_direction
    ? { speed, direction }
    : undefined;
}
