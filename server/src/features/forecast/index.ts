export type { Archive } from './archive';
export { RUNS_FOLDER, fileKey, runFolder } from './keys';
export { MODELS, MODEL_NAMES, type ModelName } from './models';
export { renderLayer, type Files } from './render/layer';
export { forecastFeature } from './routes';
export { CYCLE_SECONDS, LAYER_VARIABLES, framesOf } from './run';
export type { ByVariable, LakeGrid, Run } from './run';
export { storeFiles } from './store-files';
