import { nearestWater } from '../../platforms';
import { MODELS, MODEL_NAMES, type ModelName } from '../models';
import type { Mesh } from './mesh';

const SAMPLES = 50;

/** A mesh that reaches outside this box would make a huge grid. */
const BOX = { west: -94, east: -73, south: 40, north: 50 };

/** The model whose lakes most of the mesh lies in. */
export function identifyModel({ longitudes, latitudes }: Mesh): ModelName {
  const isInBox =
    longitudes.every((degrees) => degrees >= BOX.west && degrees <= BOX.east) &&
    latitudes.every((degrees) => degrees >= BOX.south && degrees <= BOX.north);

  const waters = Array.from({ length: isInBox ? SAMPLES : 0 }, (_, sample) => {
    const at = Math.floor((sample * longitudes.length) / SAMPLES);

    return nearestWater(latitudes[at] ?? 0, longitudes[at] ?? 0)?.bodyOfWater;
  });
  const model = MODEL_NAMES.find(
    (name) =>
      waters.filter((water) => MODELS[name].some((lake) => lake === water)).length > SAMPLES / 2,
  );

  if (!model) throw new Error('its mesh is not of one of the Great Lakes');
  return model;
}
