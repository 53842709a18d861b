import { bathymetry } from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import {
  CACHE_FOR_GOOD,
  TILE_TYPE,
  sendTile,
  whenCallerLeaves,
  type Feature,
} from '../../infra/http';
import { addImportRoutes } from './import-routes';
import { storedDepths, type Depths } from './store';
import { MAX_ZOOM } from './tile';
import { TileMaker, versionOf } from './tile-maker';

const tags = ['Bathymetry'];
const description = 'Not for navigation.';

const NOT_WHOLE = 'must be a whole number';
const whole = z.string().regex(/^\d+$/, NOT_WHOLE).transform(Number);
const tilePath = z
  .object({
    version: z.string(),
    z: whole.pipe(z.number().max(MAX_ZOOM, `must be at most ${MAX_ZOOM}`)),
    x: whole,
    y: whole,
  })
  .refine((tile) => Math.max(tile.x, tile.y) < 2 ** tile.z, 'x and y must be below 2 to the z');

/** Hexagon tiles of the imported grids and the models' depths, or of the given ones in the demo. */
export function bathymetryFeature(demoDepths: () => Depths): Feature {
  return (api, services) => {
    const simulated = services.settings.kind === 'demo';
    const depths = simulated ? demoDepths() : storedDepths(services);
    const maker = new TileMaker(services.settings.bathymetryCacheBytes);

    addImportRoutes(api, services);
    api.addHook('onClose', () => Promise.all([maker.close(), depths.close?.()]));

    api.get(
      '/v1/bathymetry',
      {
        config: { access: 'public' },
        schema: {
          tags,
          summary: 'Where the depth tiles are, and what they are made from',
          description,
          response: { 200: bathymetry },
        },
      },
      async () => {
        const sources = await depths.sources();
        const tiles = `v1/bathymetry/tiles/${versionOf(sources)}/{z}/{x}/{y}.pbf`;

        return {
          simulated,
          tiles: sources.length > 0 ? tiles : null,
          max_zoom: MAX_ZOOM,
          max_depth: Math.max(0, ...sources.map(({ maxDepth }) => maxDepth)),
          sources: sources.map(({ name, kind }) => ({ name, kind })),
        };
      },
    );

    api.get(
      '/v1/bathymetry/tiles/:version/:z/:x/:y.pbf',
      {
        config: { access: 'public' },
        schema: {
          tags,
          summary: 'A vector tile of H3 hexagons, each with its depth in meters',
          description,
          params: tilePath,
          response: { 200: { content: { [TILE_TYPE]: { schema: z.unknown() } } } },
        },
      },
      async ({ params: { version, ...tile } }, reply) => {
        const signal = whenCallerLeaves(reply);
        const sources = await depths.sources();
        if (sources.length === 0) throw new HttpProblem(404, 'This site has no depths yet.');

        const bytes = await maker.get(sources, tile, signal);

        // A page that knows an older version gets today's depths, which it must not keep for good.
        if (version === versionOf(sources)) reply.header('cache-control', CACHE_FOR_GOOD);
        return sendTile(reply, bytes);
      },
    );
  };
}
