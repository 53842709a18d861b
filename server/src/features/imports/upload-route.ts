import { idPath, importQuery, importResult } from '@tern/shared/contract';
import type { App } from '../../infra/http';
import { takeRawBodies } from '../../infra/http/raw-bodies';
import type { Services } from '../../infra/services';
import { OPERATOR } from '../access';
import { getDataset } from '../platforms';
import type { Importer } from './importer';
import { checkSiteChoice } from './routing';
import { checkSettings } from './settings';

/** Give it a scope of its own: it leaves every body unparsed. */
export function addUploadRoute(api: App, { db }: Services, importer: Importer): void {
  takeRawBodies(api);

  api.post(
    '/v1/obs-datasets/:id/imports',
    {
      // A gzipped body is unpacked by the reader, within its limit.
      decompress: false,
      config: { access: { role: 'contributor', of: 'obs-dataset', ingestKey: true } },
      schema: {
        tags: ['Imports'],
        summary: 'Import a file',
        description:
          'The body is the file, with any content type: CSV, TSV, xlsx, TOA5, NDBC or ERDDAP, gzipped or not. It is checked whole before anything is stored. One that is ambiguous gets a 422 whose needs name the option to give. The zone, date order, decimal mark and mapping are remembered for the platform.',
        params: idPath,
        querystring: importQuery,
        response: { 200: importResult },
      },
    },
    async ({ params, query, viewer, raw }) => {
      checkSiteChoice(viewer, query);
      checkSettings(query);

      // The caller has been let in, and an ingest key can see no platform.
      const platform = await getDataset(db, OPERATOR, params.id);
      return importer.receive({ viewer, platform, query }, raw);
    },
  );
}
