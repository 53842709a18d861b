import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { StaticSite } from '@tern/shared/contract';
import type { Command } from 'commander';
import { escapeAttribute } from 'entities';
import { isLocked } from '../infra/folder/lock';
import { DATA_OPTION, addressOf, runningServer, settingsFor } from './operator';

/** Browsers take these only from a header. */
const HEADER_ONLY = /^(frame-ancestors|sandbox|report-uri)\b/;

/** A static host sends none of a page's headers, and one file stands for many addresses. */
async function standAlone(page: Response): Promise<string> {
  const directives = (page.headers.get('content-security-policy') ?? '').split(/;\s*/);
  const policy = directives.filter((directive) => !HEADER_ONLY.test(directive)).join('; ');
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${escapeAttribute(policy)}">`,
    `<meta name="referrer" content="${escapeAttribute(page.headers.get('referrer-policy') ?? '')}">`,
  ];

  return (await page.text())
    .replace(/<meta charset[^>]*>/, (charset) => charset + tags.join(''))
    .replace(/<meta property="og:url"[^>]*>/, '');
}

async function exportSite(folder: string, { data }: { data?: string }): Promise<void> {
  const { dataDir } = await settingsFor(data);
  if (!(await isLocked(dataDir))) {
    throw new Error(`No server runs on ${dataDir}. Start it: its settings go into the files.`);
  }

  const call = await runningServer(dataDir);
  const { url } = await addressOf(dataDir);
  const { files, pages } = await call<StaticSite>('GET', 'v1/static-site');

  async function get(path: string): Promise<Response> {
    const response = await fetch(url + path, { headers: { 'accept-encoding': 'identity' } });

    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response;
  }

  async function save(name: string, content: string | Buffer): Promise<void> {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }

  // The files come before the pages that name them, as a host may be serving this folder.
  for (const path of files) await save(path, Buffer.from(await (await get(path)).arrayBuffer()));
  for (const [name, path] of Object.entries(pages)) {
    await save(name, await standAlone(await get(path)));
  }

  console.log(`Wrote ${files.length + Object.keys(pages).length} files to ${folder}.`);
}

export function addExportSiteCommand(program: Command): void {
  program
    .command('export-site')
    .description('write the shell, the live remotes and the brand as files for a static host')
    .argument('<folder>', 'files that are there already are kept, for open tabs')
    .option(...DATA_OPTION)
    .action(exportSite);
}
