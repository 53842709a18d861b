import { FLAG, HEADLINE_MAX_DEPTH_METERS } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/platform';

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

const depthOf = ({ depthMeters }: Reading): number => depthMeters ?? 0;
const hasNotFailed = ({ qartod }: Reading): boolean => qartod !== FLAG.fail;

function shallowestFirst(readings: readonly Reading[]): Reading[] {
  return [...readings].sort((a, b) => depthOf(a) - depthOf(b));
}

/** Each kind's shallowest reading, and none that failed. Deep ones follow those at the surface. */
export function standardRows(readings: readonly Reading[]): PopupRow[] {
  const usable = shallowestFirst(readings.filter(hasNotFailed));

  return KINDS.flatMap(
    (kind) => usable.find(({ parameter }) => kind.test(parameter.standard_name)) ?? [],
  )
    .sort((a, b) => Number(isDeep(a)) - Number(isDeep(b)))
    .slice(0, MAX_ROWS)
    .map((reading) => ({ label: reading.name, reading }));
}

/** A deep reading must say its depth, or it would be taken for the surface's. */
export function isDeep(reading: Reading): boolean {
  return depthOf(reading) > HEADLINE_MAX_DEPTH_METERS;
}

/** Microcystin at an ESP's two intakes. One that has only one is named by its depth. */
export function espRows(readings: readonly Reading[]): PopupRow[] {
  const [first, ...deeper] = shallowestFirst(
    readings.filter(({ parameter }) => parameter.standard_name === 'microcystin'),
  );
  const last = deeper.at(-1);
  if (!first) return [];

  const rows = last
    ? [
        { label: 'Shallow MC', reading: first },
        { label: 'Deep MC', reading: last },
      ]
    : [{ label: isDeep(first) ? 'Deep MC' : 'Shallow MC', reading: first }];

  return rows.filter(({ reading }) => hasNotFailed(reading));
}
