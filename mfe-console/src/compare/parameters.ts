import type { PlatformMarker } from '@tern/shared/contract';
import {
  FLAG,
  HEADLINES,
  HEADLINE_MAX_DEPTH_METERS,
  isShownAsCurrent,
  type Clock,
  type PlatformType,
} from '@tern/shared/domain';
import type { Reading } from '@tern/shared/scene';

/** Labels by standard name, in the order of the rows. */
export const COMPARED_PARAMETERS = new Map([
  [HEADLINES.water, 'Surface water temperature'],
  [HEADLINES.wave, 'Wave height'],
  [HEADLINES.air, 'Air temperature'],
  [HEADLINES.wind_direction, 'Wind direction'],
  [HEADLINES.wind, 'Wind speed'],
  ['dew_point_temperature', 'Dew point'],
  ['wind_speed_of_gust', 'Wind gust'],
  ['sea_surface_wave_period_at_variance_spectral_density_maximum', 'Wave period'],
  [HEADLINES.wave_direction, 'Wave direction'],
  ['air_pressure_at_mean_sea_level', 'Air pressure'],
  ['surface_downwelling_shortwave_flux_in_air', 'Solar radiation'],
  ['sea_water_ph_reported_on_total_scale', 'pH'],
  ['mass_concentration_of_oxygen_in_sea_water', 'Dissolved oxygen'],
  ['sea_water_electrical_conductivity_at_reference_temperature', 'Specific conductivity'],
  ['chlorophyll_fluorescence', 'Chlorophyll fluorescence'],
  ['sea_water_turbidity', 'Turbidity'],
  ['phycocyanin_fluorescence', 'Blue green algae'],
  ['fractional_saturation_of_oxygen_in_sea_water', 'Dissolved oxygen saturation'],
]);

/** The sensor that speaks for a platform in one row. */
export interface Entry {
  reading: Reading;
  /** False when the cutoff hides its value. Its chart may still hold something. */
  isCurrent: boolean;
}

function isAtSurface({ parameter, depthMeters }: Reading): boolean {
  return !parameter.profiling && (depthMeters ?? 0) <= HEADLINE_MAX_DEPTH_METERS;
}

/** The shallowest sensor with a current reading, a good one if there is any, or else the last that reported. */
export function pickEntry(
  standardName: string,
  readings: readonly Reading[],
  type: PlatformType,
  clock: Clock,
): Entry | undefined {
  const sensors = readings
    .filter(({ parameter }) => parameter.standard_name === standardName)
    .filter((reading) => standardName !== HEADLINES.water || isAtSurface(reading))
    .sort((a, b) => (a.depthMeters ?? 0) - (b.depthMeters ?? 0));
  const reporting = sensors.filter(({ timestamp }) => isShownAsCurrent(type, timestamp, clock));
  const current = reporting.find(({ qartod }) => qartod !== FLAG.fail) ?? reporting[0];
  const reading = current ?? sensors.toSorted((a, b) => b.timestamp - a.timestamp)[0];

  return reading && { reading, isCurrent: reading === current };
}

export interface ParameterCell {
  platform: PlatformMarker;
  isLoaded: boolean;
  /** Undefined if the platform has never reported the parameter. */
  entry: Entry | undefined;
}

export interface ParameterRow {
  standardName: string;
  label: string;
  cells: ParameterCell[];
}
