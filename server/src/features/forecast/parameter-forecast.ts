import type { ForecastQuantity, ParameterForecast } from '@tern/shared/contract';
import { DAY_SECONDS, platformTypeGroup } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { loadSeries } from '../observations';
import { listParameters } from '../parameters';
import { getPlatform } from '../platforms';
import type { Archive } from './archive';
import { modelError } from './model-error';
import { forecastAt } from './point';

/** The model's quantity for each standard name that it has one for. */
const QUANTITIES = new Map<string, ForecastQuantity>([
  ['sea_water_temperature', 'sea_water_temperature'],
  ['sea_water_speed', 'sea_water_speed'],
  ['sea_water_velocity_to_direction', 'sea_water_velocity_to_direction'],
  ['wind_speed', 'wind_speed'],
  ['wind_from_direction', 'wind_from_direction'],
]);

/** Only the models' surface is read, which says nothing of a deeper sensor. */
const SURFACE_METERS = 2;

/** The model's series for a parameter's position, and how well it has matched the readings. */
export async function forecastFor(
  services: Services,
  archive: Archive,
  viewer: Viewer,
  parameterId: number,
  now: number,
): Promise<ParameterForecast> {
  const parameterIds = [parameterId];
  const [parameter] = await listParameters(services.db, viewer, { parameterIds });
  if (!parameter) throw new HttpProblem(404, `There is no parameter with the id ${parameterId}.`);

  const platform = await getPlatform(services.db, viewer, parameter.platform_id);
  const quantity = QUANTITIES.get(parameter.standard_name);
  const isAtSurface = !parameter.profiling && (parameter.depth ?? 0) <= SURFACE_METERS;
  const { simulated } = archive;
  const none = {
    simulated,
    issued_at: null,
    is_old: false,
    timestamps: [],
    values: [],
    error: null,
  };

  if (!quantity || !isAtSurface || platformTypeGroup(platform.platform_type) === 'moving') {
    return { ...none, status: 'not_modeled' };
  }

  const { issued_at, is_old, timestamps, ...point } = await forecastAt(archive, platform, now);
  const values = point.values[quantity];
  if (values.every((value) => value === null)) return { ...none, status: 'unavailable' };

  const lastDay = { start: now - DAY_SECONDS, end: now, collectionStatus: 'active' as const };
  const [series] = await loadSeries(services, viewer, { parameterIds, ...lastDay });
  const isBearing = series?.canonicalUnitId === 'degree';
  const error = modelError({ timestamps, values }, series?.readings ?? [], isBearing);

  return { status: 'available', simulated, issued_at, is_old, timestamps, values, error };
}
