import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { staticSite } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import { orAbsent } from '../../infra/folder/files';
import type { Feature } from '../../infra/http';
import type { Settings } from '../../infra/settings';
import { buildFolder } from '../../infra/site-folder';
import { listRemoteFiles } from '../releases';
import { openSite } from './open-site';
import { DOCUMENT_PATHS } from './routes';
import { SERVICE_WORKER_PATH } from './static-files';

/** The log-in page is the shell's own, so its HTML preloads no remote and suits every path. */
const PAGES = {
  'auth/callback.html': '/auth/callback',
  'webcam/frame.html': '/webcam/frame',
  'index.html': links.logIn(),
};

/** Stamps, and the compressed copies that the server keeps for itself. */
const NOT_FOR_BROWSERS = /\/\.|\.(br|gz)$/;

function checkSettings({ publicUrl, apiUrl, adLoaderUrl }: Settings): void {
  if (!publicUrl || !apiUrl) {
    throw new HttpProblem(
      409,
      "Start the server with TERN_PUBLIC_URL, the static host's address, and TERN_API_URL, its own.",
    );
  }
  if (adLoaderUrl) {
    throw new HttpProblem(
      409,
      'Ads are kept apart from the site by a header that a static host does not send. Unset TERN_AD_LOADER_URL and its tags.',
    );
  }
}

export const staticSiteFeature: Feature = (api, services) => {
  api.get(
    '/v1/static-site',
    {
      config: { access: 'operator' },
      schema: {
        tags: ['Operations'],
        summary: 'List what a static host needs, which tern export-site copies',
        response: { 200: staticSite },
      },
    },
    async () => {
      checkSettings(services.settings);

      const { siteDir, brandFolder } = openSite(services.settings);
      const shellFiles = async (folder: string): Promise<string[]> => {
        const names = await orAbsent(readdir(join(buildFolder(siteDir, 'shell'), folder)));

        return (names ?? []).map((name) => `/${folder}/${name}`);
      };
      const paths = new Set([
        ...(await shellFiles('assets')),
        ...(await shellFiles('basemap')),
        ...(await listRemoteFiles(services)),
        ...brandFolder.files.map((file) => links.brandFile(file)),
        ...DOCUMENT_PATHS,
        SERVICE_WORKER_PATH,
      ]);

      return { files: [...paths].filter((path) => !NOT_FOR_BROWSERS.test(path)), pages: PAGES };
    },
  );
};
