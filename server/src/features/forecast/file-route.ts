import { FORECAST_LAYERS, GREAT_LAKES, LAKE_MODEL_IDS, frameFolder } from '@tern/shared/domain';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import { CACHE_FOR_GOOD, TILE_TYPE, sendTile, type App } from '../../infra/http';
import type { Archive } from './archive';
import { framesOf } from './run';

const LATEST = 'latest';
const FILE_NAME = /^(\w+)-(temp\.pbf|(?:water|wind)\.(?:pbf|json|png))$/;
const TYPES = [TILE_TYPE, 'image/png', 'application/json'];

const part = z.string();
const params = z.object({ run: part, year: part, month: part, day: part, hour: part, file: part });

async function findFile(
  archive: Archive,
  { run: runId, year, month, day, hour, file }: z.infer<typeof params>,
): Promise<Uint8Array | undefined> {
  const [, lakeId, ending = ''] = FILE_NAME.exec(file) ?? [];
  const lake = GREAT_LAKES.find((one) => LAKE_MODEL_IDS[one] === lakeId);
  const layer = FORECAST_LAYERS.find((one) => ending.startsWith(one));
  if (!lake || !layer) return undefined;

  const runs = await archive.runs(Date.now() / 1000);
  const frame = framesOf(
    runs.filter(({ id }) => runId === LATEST || id === runId),
    lake,
  ).find(({ time }) => frameFolder(time) === `${year}/${month}/${day}/${hour}`);
  if (!frame?.layers.includes(layer)) return undefined;

  return archive.file({ runId: frame.run.id, time: frame.time, lake }, layer, ending);
}

export function addFileRoute(api: App, archive: Archive): void {
  api.get(
    '/v1/forecast/files/:run/:year/:month/:day/:hour/:file',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Forecast'],
        summary: "One layer of one lake's frame, such as leofs-temp.pbf",
        description:
          'A file of a run that the index names never changes. The run `latest` stands for the newest that has the hour.',
        params,
        response: {
          200: {
            content: Object.fromEntries(TYPES.map((type) => [type, { schema: z.unknown() }])),
          },
        },
      },
    },
    async ({ params: path }, reply) => {
      const bytes = await findFile(archive, path);
      if (!bytes)
        throw new HttpProblem(404, 'There is no such file. v1/forecast lists the frames.');

      if (path.run !== LATEST) reply.header('cache-control', CACHE_FOR_GOOD);
      if (path.file.endsWith('.pbf')) return sendTile(reply, bytes);

      const type = path.file.endsWith('.png') ? 'image/png' : 'application/json';
      return reply.type(type).send(Buffer.from(bytes));
    },
  );
}
