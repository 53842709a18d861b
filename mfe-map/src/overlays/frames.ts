import type { FlowTexture } from '@tern/shared/contract';
import { forecastFilePath, type ForecastFile, type ForecastLayer } from '@tern/shared/domain';
import { EXTENT as WORLD } from 'ol/proj/epsg3857';
import { readBands, type Band } from './field/shapes';
import { FILE_CACHING, fetchFile } from './files';
import { readFlow, type Flow } from './particles/flow';
import type { FramePlan } from './plan';

export interface Picture {
  bands: Band[];
  flows: Flow[];
}

async function loadPart(
  layer: ForecastLayer,
  { lake, frame }: FramePlan['parts'][number],
): Promise<Picture> {
  const get = (file: ForecastFile): Promise<Response> =>
    fetchFile(forecastFilePath(lake, frame, file));

  const [tile, flow] = await Promise.all([
    get(`${layer}.pbf`).then((reply) => reply.arrayBuffer()),
    layer !== 'temp' &&
      Promise.all([get(`${layer}.json`), get(`${layer}.png`)]).then(async ([json, png]) =>
        readFlow((await json.json()) as FlowTexture, await png.blob()),
      ),
  ]);

  return { bands: readBands(tile, WORLD), flows: flow ? [flow] : [] };
}

export type PictureQuery = typeof FILE_CACHING & {
  queryKey: unknown[];
  queryFn: () => Promise<Picture>;
};

export function frameQuery(layer: ForecastLayer, parts: FramePlan['parts']): PictureQuery {
  return {
    ...FILE_CACHING,
    queryKey: ['overlay', layer, parts],
    queryFn: async () => {
      const lakes = await Promise.all(parts.map((part) => loadPart(layer, part)));

      return {
        bands: lakes.flatMap(({ bands }) => bands),
        flows: lakes.flatMap(({ flows }) => flows),
      };
    },
  };
}
