import { join, resolve } from 'node:path';
import type { Settings } from '../../infra/settings';
import { loadBrand, type BrandFolder } from './brand';
import { packageRoot } from './builds';

/** The folder of the builds, and the brand that the settings choose. */
export function openSite(settings: Settings): { siteDir: string; brandFolder: BrandFolder } {
  const siteDir = settings.siteDir ? resolve(settings.siteDir) : packageRoot();

  return { siteDir, brandFolder: loadBrand(settings.brand, join(siteDir, 'shell/brands')) };
}
