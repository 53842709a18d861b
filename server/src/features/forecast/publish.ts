import { FORECAST_LAYERS, waterName } from '@tern/shared/domain';
import { extentOf } from '../../infra/raster/grid';
import type { Services } from '../../infra/services';
import { Thread } from '../../infra/worker-calls';
import { saveDepths } from '../bathymetry';
import type { Mesh } from './mesh/mesh';
import type { Surface } from './mesh/surface';
import type { ModelName } from './models';
import type { RegridCalls } from './regrid.worker';
import { LAYER_VARIABLES, type LakeGrid } from './run';
import { loadRuns, saveRun, type RunSource, type StoredRun } from './runs-table';
import { storeFiles } from './store-files';

export interface Publication {
  /** Giving an unfinished run's id carries on where it stopped. */
  id: string;
  model: ModelName;
  source: RunSource;
  issuedAt: number;
  mesh: Mesh;
  steps: { time: number; read(): Promise<Surface> }[];
}

export interface Watch {
  /** Epoch seconds. */
  now(): number;
  signal: AbortSignal;
  onFrame(): unknown;
}

/** A run whose files are all stored, and which nobody sees yet. */
export interface Draft {
  run: StoredRun;
  /** Stores the model's depths for the bathymetry layer. */
  saveBeds(): Promise<void>;
}

function describeGrids(lakes: LakeGrid[]): string {
  return lakes.map(({ lake, grid }) => [lake, grid.step, ...extentOf(grid)]).join();
}

/** Regrids every step and stores its files. */
export async function writeDraft(
  services: Services,
  { mesh, steps, ...identity }: Publication,
  { now, signal, onFrame }: Watch,
): Promise<Draft> {
  const { db, blobs } = services;
  // It must keep its mesh however long a read takes.
  const thread = new Thread<RegridCalls>('regrid', { rests: false });
  const stop = (): void => void thread.close();

  signal.addEventListener('abort', stop);
  try {
    const held = await thread.call('hold', identity.model, mesh);
    const lakes = held.map(({ lake, grid }) => ({ lake, grid }));
    const begun = (await loadRuns(db)).find(({ id }) => id === identity.id);
    const stored = begun && describeGrids(begun.lakes) === describeGrids(lakes) ? begun.frames : [];
    const frames = stored.filter((frame) => steps.some(({ time }) => time === frame.time));
    const run: StoredRun = { ...identity, lakes, frames, publishedAt: null, touchedAt: now() };
    const left = steps.filter((step) => !frames.some(({ time }) => time === step.time));

    // The row comes before any file, so that pruning can find whatever a crash leaves.
    await saveRun(db, run);

    for (const { time, read } of left) {
      const surface = await read();

      signal.throwIfAborted();
      for (const { lake, files } of await thread.call('render', time, surface)) {
        await storeFiles(blobs, { runId: run.id, time, lake }, files);
      }

      const layers = FORECAST_LAYERS.filter((layer) =>
        LAYER_VARIABLES[layer].every((name) => surface[name]),
      );
      frames.push({ time, layers });
      await saveRun(db, { ...run, touchedAt: now() });
      await onFrame();
    }

    async function saveBeds(): Promise<void> {
      for (const { lake, bed } of held) {
        if (bed.maxDepth > 0) await saveDepths(services, 'model', waterName(lake), bed);
      }
    }

    return { run, saveBeds };
  } finally {
    signal.removeEventListener('abort', stop);
    await thread.close();
  }
}

/** Makes the runs appear, all at once. */
export async function publish({ db }: Services, drafts: Draft[], now: number): Promise<void> {
  for (const draft of drafts) await draft.saveBeds();

  await db.transaction().execute(async (trx) => {
    for (const { run } of drafts) await saveRun(trx, { ...run, publishedAt: now, touchedAt: now });
  });
}
