import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildFolder } from '../../infra/site-folder';

/** The shell's HTML, or null when the shell is not built. */
export function readTemplate(siteDir: string): Promise<string | null> {
  return readFile(join(buildFolder(siteDir, 'shell'), 'index.html'), 'utf8').catch(() => null);
}
