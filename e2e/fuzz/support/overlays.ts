import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelFile } from '../../../server/src/features/forecast/testing/model-file';
import { classicBytes } from '../../../server/src/infra/netcdf/testing/write';
import { frameTime } from '../../../shared/src/domain';
import type { Site } from './site';

export const FRAME_TIME = frameTime(Date.now() / 1000);

const DEPTHS = 'ncols 2\nnrows 2\nxllcorner -81.6\nyllcorner 42\ncellsize 0.1\n-5 -6\n-7 -8\n';

/** A forecast and a grid of depths in Lake Erie, so that their routes have something to answer. */
export async function addOverlays({ t }: Site) {
  const [model, depths] = ['erie.nc', 'erie.asc'].map((name) =>
    join(t.services.settings.dataDir, name),
  );

  writeFileSync(model, classicBytes(modelFile({ times: [FRAME_TIME] })));
  writeFileSync(depths, DEPTHS);

  for (const reply of [
    await t.post('/api/v1/forecast/import', { paths: [model] }),
    await t.post('/api/v1/bathymetry/imports', { path: depths, positive: 'up' }),
  ]) {
    if (reply.statusCode !== 200) throw new Error(reply.body);
  }
}
