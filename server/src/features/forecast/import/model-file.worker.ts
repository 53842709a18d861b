import { createHash } from 'node:crypto';
import type { Dataset } from '../../../infra/netcdf/dataset';
import { openNetcdf } from '../../../infra/netcdf/open';
import { answerCalls } from '../../../infra/worker-calls';
import { identifyModel } from '../mesh/identify';
import { meshSizeIn, readMesh, type Mesh } from '../mesh/mesh';
import { readAxes, readSurface, type Surface } from '../mesh/surface';
import type { ModelName } from '../models';

export interface FileSurvey {
  model: ModelName;
  /** The same for files that share a mesh. */
  meshDigest: string;
  times: number[];
  layer: number;
}

async function withFile<T>(path: string, read: (dataset: Dataset) => Promise<T>): Promise<T> {
  const file = await openNetcdf(path);
  if (!file) throw new Error('it is not a NetCDF file');

  return read(file).finally(() => file.close());
}

const calls = {
  survey: (path: string): Promise<FileSurvey> =>
    withFile(path, async (dataset) => {
      const mesh = await readMesh(dataset);
      const hash = createHash('sha256').update(mesh.longitudes).update(mesh.latitudes);
      const meshDigest = hash.update(mesh.corners).digest('hex');

      return { model: identifyModel(mesh), meshDigest, ...(await readAxes(dataset)) };
    }),

  mesh: (path: string): Promise<Mesh> => withFile(path, readMesh),

  surface: (path: string, step: number, layer: number): Promise<Surface> =>
    withFile(path, (dataset) => readSurface(dataset, meshSizeIn(dataset), { step, layer })),
};

export type ModelFileCalls = typeof calls;

answerCalls(calls);
