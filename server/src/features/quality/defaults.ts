import type { QartodLimits } from '@tern/shared/contract';
import { HOUR_SECONDS } from '@tern/shared/domain';
import type { Nature } from './rules';

type Defaults = Omit<QartodLimits, 'gross_range_test'> & Pick<Nature, 'calm' | 'coarseStep'>;

/** The differential method leaves a spike's neighbours alone, and lets a front or upwelling by. */
function spike(suspect: number, fail?: number): Defaults {
  return {
    spike_test: { suspect_threshold: suspect, fail_threshold: fail, method: 'differential' },
  };
}

function inTenMinutes(change: number): Defaults {
  return { rate_of_change_test: { threshold: change / 600 } };
}

function flat(tolerance: number, suspectHours: number, failHours?: number): Defaults {
  return {
    flat_line_test: {
      suspect_threshold: suspectHours * HOUR_SECONDS,
      fail_threshold: failHours && failHours * HOUR_SECONDS,
      tolerance,
    },
  };
}

const FREEZING = 273.15;

/** Catches whole degrees of either scale, and half degrees Celsius. */
const coarseThermometer = { coarseStep: 0.45 };

const pressure = { ...spike(400, 1000), ...inTenMinutes(500), ...flat(1, 12, 24), coarseStep: 30 };
const level = { ...spike(0.5), ...inTenMinutes(0.75), ...flat(0.0001, 24) };
const conductivity = { ...spike(0.05), ...inTenMinutes(0.1) };

/**
 * The tests that compare a reading with its neighbours, in canonical units. Gross ranges are in
 * the catalogue. What is patchy by nature, such as algae, rain or light, has only those.
 */
export const DEFAULTS: Record<string, Defaults | undefined> = {
  sea_water_temperature: {
    ...spike(4, 7),
    ...inTenMinutes(6),
    ...flat(0.001, 24),
    ...coarseThermometer,
    // Under ice, and in the deep, where water is at its densest.
    calm: [FREEZING - 1, FREEZING + 5],
  },
  air_temperature: {
    ...spike(5, 10),
    ...inTenMinutes(8),
    ...flat(0.001, 7, 24),
    ...coarseThermometer,
  },
  dew_point_temperature: {
    ...spike(8, 15),
    ...inTenMinutes(12),
    ...flat(0.001, 12, 36),
    ...coarseThermometer,
  },
  relative_humidity: { ...spike(35), ...inTenMinutes(50), ...flat(0.01, 24), calm: [95, 110] },
  air_pressure_at_mean_sea_level: pressure,
  air_pressure: pressure,

  wind_speed: { ...spike(20), ...inTenMinutes(25), ...flat(0.01, 12), calm: [0, 1] },
  wind_speed_of_gust: { ...spike(25), ...inTenMinutes(30), ...flat(0.01, 12), calm: [0, 1] },
  // In light air a vane swings any way, so no step is too big.
  wind_from_direction: flat(0.1, 24),

  sea_surface_wave_significant_height: {
    ...spike(2),
    ...inTenMinutes(2.5),
    ...flat(0.001, 24),
    calm: [0, 0.35],
  },
  sea_surface_wave_maximum_height: { ...spike(5), ...flat(0.001, 24), calm: [0, 0.6] },

  sea_water_speed: { ...spike(1), ...inTenMinutes(1.5), ...flat(0.0001, 24), calm: [0, 0.05] },
  eastward_sea_water_velocity: { ...spike(1), ...inTenMinutes(1.5) },
  northward_sea_water_velocity: { ...spike(1), ...inTenMinutes(1.5) },

  water_surface_height_above_reference_datum: level,
  water_surface_height_above_chart_datum: level,
  sea_water_electrical_conductivity: conductivity,
  sea_water_electrical_conductivity_at_reference_temperature: conductivity,

  // A lake's floor can be without oxygen for weeks.
  mass_concentration_of_oxygen_in_sea_water: {
    ...spike(0.005),
    ...inTenMinutes(0.008),
    ...flat(1e-6, 48),
    calm: [-0.0005, 0.001],
  },
  fractional_saturation_of_oxygen_in_sea_water: {
    ...spike(50),
    ...inTenMinutes(80),
    ...flat(0.01, 48),
    calm: [-5, 10],
  },
  sea_water_ph_reported_on_total_scale: { ...spike(1, 2), ...inTenMinutes(1.5) },
};
