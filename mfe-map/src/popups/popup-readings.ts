import { FLAG } from '@tern/shared/domain';
import { espHeading, isDeep, leadOf, type Reading } from '@tern/shared/scene';

export interface PopupRow {
  label: string;
  reading: Reading;
}

const MAX_ROWS = 4;

/** Standard names, in order of preference. One reading is shown of each kind. */
const KINDS = [
  /^air_temperature$/,
  /^sea_water_temperature$/,
  /^wind_speed$/,
  /^wind_from_direction$/,
  /^air_pressure/,
  /^sea_surface_wave_significant_height$/,
  /^sea_surface_wave_from_direction$/,
  /^sea_surface_wave_.*period/,
  /chlorophyll/,
  /turbidity/,
  /^sea_water_ph/,
  /phycocyanin/,
];

const INTAKES = { SHALLOW: 'Shallow MC', DEEP: 'Deep MC' };

/** Each kind's leading reading. Deep ones follow those at the surface. */
export function standardRows(readings: readonly Reading[]): PopupRow[] {
  return KINDS.flatMap(
    (kind) => leadOf(readings.filter(({ parameter }) => kind.test(parameter.standard_name))) ?? [],
  )
    .sort((a, b) => Number(isDeep(a)) - Number(isDeep(b)))
    .slice(0, MAX_ROWS)
    .map((reading) => ({ label: reading.name, reading }));
}

/** Microcystin at an ESP's intakes, and none that failed. */
export function espRows(readings: readonly Reading[]): PopupRow[] {
  return Object.entries(INTAKES).flatMap(([heading, label]) => {
    const reading = readings.find(
      ({ parameter, depthMeters }) =>
        parameter.standard_name === 'microcystin' &&
        espHeading(readings, depthMeters ?? 0) === heading,
    );

    return reading && reading.qartod !== FLAG.fail ? { label, reading } : [];
  });
}
