import { HOUR_SECONDS } from '@tern/shared/domain';
import { bearingFrom, magnitude } from '../simulation/place';
import {
  airCelsius,
  dewPointDepression,
  pressureHpa,
  relativeHumidity,
  sunlight,
  wind,
} from '../simulation/weather';
import { bearingSample, sample, type Instrument } from './instrument';

export const weatherMast: Instrument = ({ place, time, error }) => {
  const blowing = wind(place, time);
  const speed = magnitude(blowing) * (1 + 0.04 * error(0));

  return [
    sample('wind_speed', 'meters_per_second', speed, 1),
    sample('wind_speed_of_gust', 'meters_per_second', 0.3 + speed * (1.24 + 0.09 * error(1)), 1),
    bearingSample('wind_from_direction', bearingFrom(blowing) + 4 * error(2)),
    sample('air_temperature', 'celsius', airCelsius(place, time) + 0.08 * error(3), 1),
    sample('air_pressure_at_mean_sea_level', 'hpa', pressureHpa(place, time) + 0.07 * error(4), 1),
  ];
};

export const hygrometer: Instrument = ({ place, time, error }) => {
  const celsius = airCelsius(place, time);
  const dewPoint = celsius - dewPointDepression(place, time) + 0.2 * error(5);

  return [
    sample('dew_point_temperature', 'celsius', dewPoint, 1),
    sample('relative_humidity', 'percent', relativeHumidity(celsius, dewPoint), 0),
  ];
};

export const pyranometer: Instrument = ({ place, time, error }) => [
  sample(
    'surface_downwelling_shortwave_flux_in_air',
    'watts_per_square_meter',
    sunlight(place, time) * (1 + 0.06 * error(6)),
    0,
  ),
];

/** A solar panel charges it by day. */
export const battery: Instrument = ({ place, time, error }) => {
  const charging = Math.tanh(sunlight(place, time - HOUR_SECONDS) / 180);

  return [sample('battery_voltage', 'volts', 12.5 + 1.3 * charging + 0.02 * error(7), 2)];
};
