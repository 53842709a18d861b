import type { ForecastLayer, GreatLake } from '@tern/shared/domain';
import pLimit from 'p-limit';
import type { Services } from '../../infra/services';
import { toMercator } from '../../infra/raster/mercator';
import { fileKey, type FrameAddress } from './keys';
import { prune } from './prune';
import type { ByVariable, HeldFrame, Run } from './run';
import { loadPublished } from './runs-table';
import { VALUES_FILE, readValues } from './values-file';

/** A look-up reads a hundred files, and must not hold them all open. */
const READS_AT_ONCE = 8;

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

    values(lake, frames, { latitude, longitude }) {
      const point = toMercator(longitude, latitude);
      const inTurn = pLimit(READS_AT_ONCE);

      const reads = frames.map(({ run, time, grid }) => {
        const key = fileKey({ runId: run.id, time, lake }, VALUES_FILE);

        return inTurn(readValues, (range) => blobs.read(key, range), grid, point);
      });
      return Promise.all(reads);
    },
  };
}
