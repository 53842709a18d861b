import type { ForecastLayer, GreatLake } from '@tern/shared/domain';
import { emptyField, type Field } from '../../../infra/raster/grid';
import { answerCalls } from '../../../infra/worker-calls';
import { LAYER_VARIABLES, renderLayer, type ByVariable, type Files } from '../../forecast';
import { simulateBed } from './lake-bed';
import { FIELD_CELL_METERS, lakeGrid, placesIn, waterMask } from './lake-shapes';
import { SURFACE } from './surface';

function simulateLayer(lake: GreatLake, time: number, layer: ForecastLayer): Files {
  const grid = lakeGrid(lake, FIELD_CELL_METERS);
  const fields: ByVariable<Field> = {};

  for (const [at, place] of placesIn(lake, grid, waterMask(lake, grid))) {
    const values = SURFACE[layer](place, time);

    for (const name of LAYER_VARIABLES[layer]) {
      (fields[name] ??= emptyField(grid))[at] = values[name] ?? NaN;
    }
  }

  return renderLayer(layer, { source: 'Simulated', time, grid, fields });
}

const calls = { simulateLayer, simulateBed };

export type DemoFieldCalls = typeof calls;

answerCalls(calls);
