import {
  fleetQuery,
  obsDataset,
  obsDatasetCollection,
  obsDatasetSummary,
  platformMarker,
} from '@tern/shared/contract';
import { z } from 'zod';
import { FleetReplyCache, type Feature } from '../../infra/http';
import { VISITOR, seesOnlyPublic, type Viewer } from '../access';
import type { PlatformFilter } from '../platforms';
import { listDatasets, listFeatures, listMarkers } from './datasets';
import { createIconAdder } from './known-icons';
import { addMarkerIconRoute } from './marker-icons';
import { listSummaries } from './summaries';

type Listed = { obs_dataset_id: number } | { properties: { obs_dataset_id: number } };

/** What a reply has around its list: as a value, and as the cache's text. */
interface Wrapping {
  wrap: (items: unknown[]) => unknown;
  brackets?: [string, string];
}

const BARE: Wrapping = { wrap: (items) => items };
const FEATURE_COLLECTION: Wrapping = {
  wrap: (features) => ({ type: 'FeatureCollection', features }),
  brackets: ['{"type":"FeatureCollection","features":[', ']}'],
};

function datasetIdOf(item: Listed): number {
  return ('properties' in item ? item.properties : item).obs_dataset_id;
}

export const fleetFeature: Feature = (api, { blobs, db, log, notify, settings }) => {
  const withIcons = createIconAdder({ blobs, log, notify });

  function addRead<Item extends Listed>(
    path: string,
    summary: string,
    shape: z.ZodType,
    read: (viewer: Viewer, filter: PlatformFilter) => Promise<Item[]>,
    { wrap, brackets }: Wrapping = BARE,
  ): void {
    const schema = {
      tags: ['Platforms'],
      summary,
      querystring: fleetQuery,
      response: { 200: shape },
    };
    const cache = new FleetReplyCache(notify, {
      load: (obsDatasetIds) => read(VISITOR, { obsDatasetIds }),
      idOf: datasetIdOf,
      brackets,
    });

    api.get(path, { config: { access: 'public' }, schema }, async ({ viewer, query }, reply) => {
      const { orgId: organizationId, obsDatasetId: obsDatasetIds, platformId: platformIds } = query;
      const filter = { organizationId, obsDatasetIds, platformIds };
      const isWhole = Object.values(filter).every((value) => value === undefined);

      return isWhole && seesOnlyPublic(viewer)
        ? cache.send(reply)
        : wrap(await read(viewer, filter));
    });
  }

  addRead(
    '/v1/platform-markers',
    'List platforms with their headline readings, compactly',
    z.array(platformMarker),
    async (viewer, filter) =>
      withIcons(await listMarkers(db, viewer, settings.oldDataCutoffHours, filter)),
  );
  addMarkerIconRoute(api, blobs);

  addRead(
    '/v1/obs-datasets.geojson',
    'List platforms as GeoJSON points, with what they measure',
    obsDatasetCollection,
    (viewer, filter) => listFeatures(db, viewer, filter),
    FEATURE_COLLECTION,
  );

  addRead('/v1/obs-datasets', 'List platforms', z.array(obsDataset), (viewer, filter) =>
    listDatasets(db, viewer, filter),
  );

  addRead(
    '/v1/obs-dataset-summaries',
    'List platforms in full: owner, site, status, message and partners',
    z.array(obsDatasetSummary),
    (viewer, filter) => listSummaries(db, viewer, filter),
  );
};
