import type { ForecastQuantity } from '@tern/shared/contract';
import {
  KELVIN_AT_ZERO_CELSIUS,
  type DirectionSense,
  type ForecastLayer,
} from '@tern/shared/domain';
import type { ForecastOverlay } from './kinds';

export interface Quantity {
  layer: ForecastLayer;
  standardName: ForecastQuantity;
  title: string;
  shortTitle: string;
  /** Added to a value in the layer's files, it gives the canonical one. */
  offset: number;
  direction?: { standardName: ForecastQuantity; sense: DirectionSense };
}

export const QUANTITIES: Record<ForecastOverlay, Quantity> = {
  surface_water_temperature: {
    layer: 'temp',
    standardName: 'sea_water_temperature',
    title: 'Surface water temperature',
    shortTitle: 'Water temp',
    offset: KELVIN_AT_ZERO_CELSIUS,
  },
  water_current: {
    layer: 'water',
    standardName: 'sea_water_speed',
    title: 'Surface current',
    shortTitle: 'Current',
    offset: 0,
    direction: { standardName: 'sea_water_velocity_to_direction', sense: 'toward' },
  },
  wind_current: {
    layer: 'wind',
    standardName: 'wind_speed',
    title: 'Wind speed',
    shortTitle: 'Wind',
    offset: 0,
    direction: { standardName: 'wind_from_direction', sense: 'from' },
  },
};
