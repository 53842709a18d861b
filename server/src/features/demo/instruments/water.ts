import { MINUTE_SECONDS } from '@tern/shared/domain';
import { bearingToward, magnitude } from '../simulation/place';
import { current, waterCelsius } from '../simulation/water';
import { waves } from '../simulation/waves';
import { atDepth, bearingSample, sample, type Instrument } from './instrument';

const DIVE_SECONDS = 130 * MINUTE_SECONDS;

export function thermistors(...depthsMeters: number[]): Instrument {
  return ({ place, time, error }) =>
    depthsMeters.map((depthMeters) => {
      const celsius = waterCelsius(place, time, depthMeters) + 0.015 * error(100 + depthMeters);

      return { ...sample('sea_water_temperature', 'celsius', celsius, 2), depthMeters };
    });
}

export const waveSensor: Instrument = ({ place, time, fetchKm, error }) => {
  const { heightMeters, periodSeconds, fromDegrees } = waves(place, time, fetchKm);

  return [
    sample(
      'sea_surface_wave_significant_height',
      'meters',
      heightMeters * (1 + 0.06 * error(10)),
      2,
    ),
    sample(
      'sea_surface_wave_period_at_variance_spectral_density_maximum',
      'seconds',
      periodSeconds * (1 + 0.05 * error(11)),
      1,
    ),
    bearingSample('sea_surface_wave_from_direction', fromDegrees + 7 * error(12)),
  ];
};

export function currentMeter(...depthsMeters: number[]): Instrument {
  return ({ place, time, error }) =>
    depthsMeters.flatMap((depthMeters) => {
      const flow = current(place, time, depthMeters);
      const speed = 100 * magnitude(flow) * (1 + 0.07 * error(200 + depthMeters));

      return atDepth(depthMeters, [
        sample('sea_water_speed', 'centimeters_per_second', speed, 1),
        bearingSample('sea_water_velocity_to_direction', bearingToward(flow) + 5 * error(13)),
      ]);
    });
}

/** A glider climbs and dives without rest, so each of its readings has another depth. */
export function divingThermometer(deepestMeters: number): Instrument {
  return ({ place, time }) => {
    const descent = 1 - Math.abs(1 - (2 * (time % DIVE_SECONDS)) / DIVE_SECONDS);
    const depthMeters = Math.round(10 + 10 * descent * (deepestMeters - 1)) / 10;
    const celsius = waterCelsius(place, time, depthMeters);

    return [
      { ...sample('sea_water_temperature', 'celsius', celsius, 2), depthMeters, profiling: true },
    ];
  };
}
