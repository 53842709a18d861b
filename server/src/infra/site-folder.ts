import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { RemoteName } from '@tern/shared/domain';
import { BUNDLE_FOLDER } from './bundle-folder';
import type { Settings } from './settings';

/** The checkout or installed package that holds this server. */
function packageRoot(folder = BUNDLE_FOLDER): string {
  if (existsSync(join(folder, 'shell/brands'))) return folder;
  if (dirname(folder) === folder)
    throw new Error('The shell is not beside the server. Set TERN_SITE_DIR.');

  return packageRoot(dirname(folder));
}

/** The folder that holds the shell and the remotes. */
export function siteFolder({ siteDir }: Settings): string {
  return siteDir ? resolve(siteDir) : packageRoot();
}

export function buildFolder(siteDir: string, name: RemoteName | 'shell'): string {
  return join(siteDir, name, 'dist');
}
