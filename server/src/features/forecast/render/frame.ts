import { FORECAST_LAYERS } from '@tern/shared/domain';
import type { Field } from '../../../infra/raster/grid';
import { spread } from '../../../infra/raster/spread';
import { INLAND_CELLS, regrid, type Regridding } from '../mesh/regrid';
import type { Surface } from '../mesh/surface';
import { VARIABLES, type ByVariable } from '../run';
import { VALUES_FILE, packValues } from '../values-file';
import { renderLayer, type Files } from './layer';

/** All of one lake's files for one hour, from values that are all on the nodes. */
export function renderFrame(
  plan: Regridding,
  source: string,
  time: number,
  onNodes: Surface,
): Files {
  const { grid } = plan;
  const fields: ByVariable<Field> = {};
  const widened: ByVariable<Field> = {};

  for (const name of VARIABLES) {
    const values = onNodes[name];
    if (!values) continue;

    fields[name] = regrid(plan, values);
    widened[name] = spread(fields[name], grid, INLAND_CELLS);
  }

  return FORECAST_LAYERS.reduce<Files>(
    (files, layer) => ({ ...files, ...renderLayer(layer, { source, time, grid, fields }) }),
    { [VALUES_FILE]: packValues(grid, widened) },
  );
}
