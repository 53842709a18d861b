import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { buildFolder } from '../../infra/site-folder';
import { readTemplate } from './builds';

/** The shell's own files, for pages that the server writes whole. Their names change with each build. */
export interface ShellFiles {
  /** The CSS that declares the built-in fonts. */
  fontRules: string;
  contours: string | undefined;
}

/** There are none while the shell is not built. */
export async function readShellFiles(siteDir: string): Promise<ShellFiles> {
  const [template, assets] = await Promise.all([
    readTemplate(siteDir),
    readdir(join(buildFolder(siteDir, 'shell'), 'assets')).catch(() => []),
  ]);
  const contours = assets.find((name) => /^contours[\w.-]*\.svg$/.test(name));

  return {
    fontRules: /<style>([^<]*)<\/style>/.exec(template ?? '')?.[1] ?? '',
    contours: contours && `/assets/${contours}`,
  };
}
