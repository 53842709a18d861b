import { join } from 'node:path';
import type { Settings } from '../../infra/settings';
import { siteFolder } from '../../infra/site-folder';
import { loadBrand, type BrandFolder } from './brand';

/** The folder of the builds, and the brand that the settings choose. */
export function openSite(settings: Settings): { siteDir: string; brandFolder: BrandFolder } {
  const siteDir = siteFolder(settings);

  return { siteDir, brandFolder: loadBrand(settings.brand, join(siteDir, 'shell/brands')) };
}
