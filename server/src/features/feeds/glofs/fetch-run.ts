import { basename } from 'node:path/posix';
import { toIsoTime } from '@tern/shared/domain';
import { errorMessage } from '../../../infra/errors';
import type { HttpClient } from '../../../infra/http-client';
import type { Dataset } from '../../../infra/netcdf/dataset';
import { publish, readAxes, readSurface, sizeOfMesh, writeDraft } from '../../forecast';
import type { Mesh, MeshSize, ModelName, Surface } from '../../forecast';
import type { FeedContext } from '../feed';
import type { ListedFile } from './catalog';
import { openRemote } from './opendap';
import type { WantedRun } from './plan';

interface Source {
  client: HttpClient;
  loadMesh(model: ModelName, file: Dataset): Promise<Mesh>;
}

/** pydap declares siglay(siglay, node) as a plain list, and can send it only if given both indexes. */
function readRemoteAxes(dataset: Dataset): ReturnType<typeof readAxes> {
  const siglay = dataset.variables.get('siglay');
  if (siglay?.shape.length !== 1) return readAxes(dataset);

  const onNodes = { ...siglay, shape: [...siglay.shape, 1] };
  const variables = new Map(dataset.variables).set('siglay', onNodes);

  return readAxes({ ...dataset, variables }).catch(() => readAxes(dataset));
}

async function readStep(dataset: Dataset, size: MeshSize, time: number): Promise<Surface> {
  const { times, layer } = await readRemoteAxes(dataset);
  const step = times.indexOf(time);
  if (step < 0) throw new Error(`it does not hold ${toIsoTime(time)}, as its name says`);

  return readSurface(dataset, size, { step, layer });
}

/** Fetches and publishes a run. After a failure it goes on from the frame that it had reached. */
export async function fetchRun(
  { services, report, now, signal }: FeedContext,
  { client, loadMesh }: Source,
  { id, model, cycle, files }: WantedRun,
): Promise<void> {
  async function withFile<T>(file: ListedFile, read: (remote: Dataset) => Promise<T>): Promise<T> {
    try {
      return await read(await openRemote(client, file.path, signal));
    } catch (cause) {
      throw new Error(`${basename(file.path)}: ${errorMessage(cause)}`, { cause });
    }
  }

  const [first] = files;
  if (!first) return;

  const mesh = await withFile(first, (remote) => loadMesh(model, remote));
  const steps = files.map((file) => ({
    time: file.time,
    read: () => withFile(file, (remote) => readStep(remote, sizeOfMesh(mesh), file.time)),
  }));
  const draft = await writeDraft(
    services,
    { id, model, source: 'glofs', issuedAt: cycle, mesh, steps },
    { now, signal, onFrame: () => report.success() },
  );

  await publish(services, [draft], now());
}
