import { FORECAST_LAYERS } from '@tern/shared/domain';
import type { Services } from '../../../infra/services';
import { Thread } from '../../../infra/worker-calls';
import { RUNS_FOLDER, fileKey, runFolder, storeFiles } from '../../forecast';
import type { Archive, ByVariable, Files } from '../../forecast';
import { distanceToLakeKm, nearestWater } from '../../platforms';
import type { DemoFieldCalls } from './demo-fields.worker';
import { simulatedRuns } from './runs';
import { SURFACE } from './surface';

/** As far inland as a real run answers. */
const SHORE_KM = 1.5;

/** Simulated runs. A layer's files are made and stored when one of them is first asked for. */
export function demoArchive({ blobs, settings }: Services): Archive {
  const thread = new Thread<DemoFieldCalls>('demo-fields');
  const making = new Map<string, Promise<Files>>();

  return {
    simulated: true,
    runs: async (now) => simulatedRuns(now, settings.forecastRetentionDays),
    close: () => thread.close(),

    async file(address, layer, file) {
      const stored = await blobs.read(fileKey(address, file));
      if (stored) return stored;

      async function make(): Promise<Files> {
        const files = await thread.call('simulateLayer', address.lake, address.time, layer);

        await storeFiles(blobs, address, files);
        return files;
      }

      const key = fileKey(address, layer);
      const made = making.get(key) ?? make().finally(() => making.delete(key));

      making.set(key, made);
      return (await made)[file];
    },

    async values(lake, frames, { latitude, longitude }) {
      const isOnLake =
        nearestWater(latitude, longitude)?.bodyOfWater === lake &&
        distanceToLakeKm(latitude, longitude) <= SHORE_KM;

      return frames.map(({ time }) =>
        (isOnLake ? FORECAST_LAYERS : []).reduce<ByVariable<number>>(
          (values, layer) => ({
            ...values,
            ...SURFACE[layer]({ lake, latitude, longitude }, time),
          }),
          {},
        ),
      );
    },

    async prune(now) {
      const kept = new Set(simulatedRuns(now, settings.forecastRetentionDays).map(({ id }) => id));
      const stored = (await blobs.list(`${RUNS_FOLDER}/`)).map((key) => key.split('/')[1] ?? '');

      for (const id of new Set(stored)) if (!kept.has(id)) await blobs.deleteFolder(runFolder(id));
    },
  };
}
