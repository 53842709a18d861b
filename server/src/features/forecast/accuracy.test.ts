import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { toMercator } from '../../infra/raster/mercator';
import { Thread } from '../../infra/worker-calls';
import type { ModelFileCalls } from './import/model-file.worker';
import type { RegridCalls } from './regrid.worker';
import { VALUES_FILE, readValues } from './values-file';

const RECORDING = resolve('../shared/data/forecast/leofs-20220720-bottom-layers.nc');

const reader = new Thread<ModelFileCalls>('model-file');
const regridder = new Thread<RegridCalls>('regrid');

afterAll(() => Promise.all([reader.close(), regridder.close()]));

(existsSync(RECORDING) ? test : test.skip)(
  "look-ups on Lake Erie's real mesh are within 0.3 °C of at least 95% of its nodes",
  async () => {
    const mesh = await reader.call('mesh', RECORDING);
    const surface = await reader.call('surface', RECORDING, 0, 0);
    const [{ grid }] = await regridder.call('hold', 'leofs', mesh);
    const [{ files }] = await regridder.call('render', 0, surface);
    const file = Buffer.from(files[VALUES_FILE]);
    const read = async ({ start, bytes }) => file.subarray(start, start + bytes);

    const errors = await Promise.all(
      Array.from(surface.temp!, async (celsius, node) => {
        const point = toMercator(mesh.longitudes[node], mesh.latitudes[node]);

        return Math.abs((await readValues(read, grid, point)).temp! - celsius);
      }),
    );

    expect(errors.filter(Number.isFinite)).toHaveLength(6106);
    expect(errors.filter((error) => error <= 0.3).length / errors.length).toBeGreaterThan(0.95);
  },
);
