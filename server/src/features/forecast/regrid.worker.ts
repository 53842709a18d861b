import type { GreatLake } from '@tern/shared/domain';
import { answerCalls } from '../../infra/worker-calls';
import { mercatorLayout, packGrid, type PackedGrid } from '../bathymetry';
import type { Mesh } from './mesh/mesh';
import { planRegridding, regrid, toNodes, type Regridding } from './mesh/regrid';
import type { Surface } from './mesh/surface';
import { MODELS, type ModelName } from './models';
import { renderFrame } from './render/frame';
import type { Files } from './render/layer';
import { VARIABLES, type LakeGrid } from './run';

let held: { model: ModelName; mesh: Mesh; plans: Regridding[] } | undefined;

const calls = {
  /** Gives each lake's grid, and its depths on that. */
  hold(model: ModelName, mesh: Mesh): (LakeGrid & { bed: PackedGrid })[] {
    const plans = MODELS[model].flatMap((lake) => planRegridding(mesh, lake) ?? []);

    held = { model, mesh, plans };
    return plans.map((plan) => ({
      lake: plan.lake,
      grid: plan.grid,
      bed: packGrid({ layout: mercatorLayout(plan.grid), depths: regrid(plan, mesh.depths) }),
    }));
  },

  render(time: number, surface: Surface): { lake: GreatLake; files: Files }[] {
    if (!held) throw new Error('The thread has no mesh.');

    const { model, mesh, plans } = held;
    const onNodes = { ...surface };

    for (const name of VARIABLES) {
      if (name !== 'temp' && surface[name]) onNodes[name] = toNodes(mesh, surface[name]);
    }
    return plans.map((plan) => ({
      lake: plan.lake,
      files: renderFrame(plan, model.toUpperCase(), time, onNodes),
    }));
  },
};

export type RegridCalls = typeof calls;

answerCalls(calls);
