import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildFolder } from '../../infra/site-folder';

const STYLESHEET = /<link href="\/(assets\/[\w.]+\.css)" rel="stylesheet">/;
const COMMENT_OR_INDENT = /\/\*[^]*?\*\/|\n\s*/g;

/**
 * The shell's HTML, or null when the shell is not built. Its small stylesheet is put inside it,
 * as nothing would be painted until that had arrived from behind the scripts.
 */
export async function readTemplate(siteDir: string): Promise<string | null> {
  const read = (file: string): Promise<string | null> =>
    readFile(join(buildFolder(siteDir, 'shell'), file), 'utf8').catch(() => null);

  const template = await read('index.html');
  const file = template && STYLESHEET.exec(template)?.[1];
  const rules = file && (await read(file))?.replace(COMMENT_OR_INDENT, '');

  return rules ? template.replace(STYLESHEET, () => `<style>${rules}</style>`) : template;
}
