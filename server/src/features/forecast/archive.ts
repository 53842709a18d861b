import type { ForecastLayer, GreatLake } from '@tern/shared/domain';
import type { Services } from '../../infra/services';
import { toMercator } from '../../infra/raster/mercator';
import { fileKey, type FrameAddress } from './keys';
import { prune } from './prune';
import type { ByVariable, HeldFrame, Run } from './run';
import { loadPublished } from './runs-table';
import { VALUES_FILE, readValues } from './values-file';

export interface Position {
  latitude: number;
  longitude: number;
}

/** Where the routes find forecasts: the published runs, or the demo's simulation. */
export interface Archive {
  simulated: boolean;
  /** In the order in which they were published. */
  runs(now: number): Promise<Run[]>;
  /** A file of a frame that one of those runs has. */
  file(address: FrameAddress, layer: ForecastLayer, file: string): Promise<Uint8Array | undefined>;
  /** For each frame, its values at the position: none where the lake has no water. */
  values(lake: GreatLake, frames: HeldFrame[], position: Position): Promise<ByVariable<number>[]>;
  prune(now: number): Promise<void>;
  close?(): Promise<void>;
}

export function publishedArchive(services: Services): Archive {
  const { db, blobs } = services;

  return {
    simulated: false,
    runs: () => loadPublished(db),
    file: (address, _layer, file) => blobs.read(fileKey(address, file)),
    prune: (now) => prune(services, now),

    async values(lake, frames, { latitude, longitude }) {
      const point = toMercator(longitude, latitude);
      const values = [];

      // One at a time, so that a look-up holds one file open and never fills the event loop.
      for (const { run, time, grid } of frames) {
        const key = fileKey({ runId: run.id, time, lake }, VALUES_FILE);

        values.push(await readValues((range) => blobs.read(key, range), grid, point));
      }
      return values;
    },
  };
}
