import { idPath, importSettings } from '@tern/shared/contract';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { getDataset } from '../platforms';
import { checkSettings, loadSettings, saveSettings } from './settings';

const PATH = '/v1/obs-datasets/:id/import-settings';
const tags = ['Imports'];

export function addSettingsRoutes(api: App, { db }: Services): void {
  api.get(
    PATH,
    {
      config: { access: { role: 'member', of: 'obs-dataset' } },
      schema: {
        tags,
        summary: "Get the zone, date order and mapping that a platform's files are read with",
        params: idPath,
        response: { 200: importSettings },
      },
    },
    async ({ params, viewer }) =>
      loadSettings(db, (await getDataset(db, viewer, params.id)).platform_id),
  );

  api.put(
    PATH,
    {
      config: { access: { role: 'contributor', of: 'obs-dataset' } },
      schema: {
        tags,
        summary: "Replace how a platform's files are read",
        description: 'What is left out is forgotten. Readings that are stored do not change.',
        params: idPath,
        body: importSettings,
        response: { 200: importSettings },
      },
    },
    async ({ params, body, viewer }) => {
      checkSettings(body);
      await saveSettings(db, (await getDataset(db, viewer, params.id)).platform_id, body);
      return body;
    },
  );
}
