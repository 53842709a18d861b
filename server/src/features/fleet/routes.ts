import {
  fleetQuery,
  obsDataset,
  obsDatasetCollection,
  obsDatasetSummary,
  platformMarker,
} from '@tern/shared/contract';
import { z } from 'zod';
import { PublicReplyCache, type Feature } from '../../infra/http';
import { VISITOR, type Viewer } from '../access';
import type { PlatformFilter } from '../platforms';
import { datasetCollection, listDatasets, listMarkers } from './datasets';
import { createIconAdder } from './known-icons';
import { addMarkerIconRoute } from './marker-icons';
import { listSummaries } from './summaries';

export const fleetFeature: Feature = (api, { blobs, db, log, notify, settings }) => {
  const cache = new PublicReplyCache(notify);
  const withIcons = createIconAdder({ blobs, log, notify });

  function addRead<Reply>(
    path: string,
    summary: string,
    shape: z.ZodType<Reply>,
    read: (viewer: Viewer, filter: PlatformFilter) => Promise<Reply>,
  ): void {
    const response: { 200: z.ZodType } = { 200: shape };
    const schema = { tags: ['Platforms'], summary, querystring: fleetQuery, response };

    api.get(path, { config: { access: 'public' }, schema }, ({ viewer, query }, reply) => {
      const { orgId: organizationId, obsDatasetId: obsDatasetIds, platformId: platformIds } = query;
      const filter = { organizationId, obsDatasetIds, platformIds };
      const isWhole = Object.values(filter).every((value) => value === undefined);

      return isWhole && viewer.kind === 'visitor'
        ? cache.send(reply, path, () => read(VISITOR, {}))
        : read(viewer, filter);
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
    (viewer, filter) => datasetCollection(db, viewer, filter),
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
