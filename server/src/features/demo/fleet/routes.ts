import { DAY_SECONDS } from '@tern/shared/domain';
import { noise } from '../simulation/noise';
import { sum, vectorToward, type Vector } from '../simulation/place';

type Route = (time: number) => Vector;

/** Counter-clockwise around a basin, as the lakes' gyres turn, with small wanderings. */
export function gyre(eastKm: number, northKm: number, days: number): Route {
  return (time) => {
    const angle = (2 * Math.PI * time) / (days * DAY_SECONDS);
    const wander = (channel: number): number => 3 * noise(channel, time / (0.9 * DAY_SECONDS));

    return {
      east: eastKm * Math.cos(angle) + wander(days),
      north: northKm * Math.sin(angle) + wander(-days),
    };
  };
}

/** Out and back along a line at a glider's pace, about 20 km a day, set aside by the current. */
export function transect(bearing: number, lengthKm: number): Route {
  return (time) => {
    const legs = (time / DAY_SECONDS) * (20 / lengthKm);

    return sum(
      vectorToward(bearing, lengthKm * (Math.abs((legs % 2) - 1) - 0.5)),
      vectorToward(bearing + 90, 6 * noise(lengthKm, time / (1.7 * DAY_SECONDS))),
    );
  };
}
