import type { ForecastLayer } from '@tern/shared/domain';
import type { ByVariable } from '../../forecast';
import type { Place } from '../simulation/place';
import { current, surfaceCelsius } from '../simulation/water';
import { wind } from '../simulation/weather';

/** Each layer's values, from the same simulation that the buoys measure. */
export const SURFACE: Record<ForecastLayer, (place: Place, time: number) => ByVariable<number>> = {
  temp: (place, time) => ({ temp: surfaceCelsius(place, time) }),

  water(place, time) {
    const { east, north } = current(place, time, 0);
    return { u: east, v: north };
  },

  wind(place, time) {
    const { east, north } = wind(place, time);
    return { windU: east, windV: north };
  },
};
