import type { Boot, Brand, Remotes, Site } from '@tern/shared/contract';
import { startErrorReports } from '../integrations/error-reports';

async function fetchFile<Content>(path: string): Promise<Content> {
  const response = await fetch(path, { cache: 'no-cache' });

  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return (await response.json()) as Content;
}

export function fetchRemotes(): Promise<Remotes> {
  return fetchFile('/remotes.json');
}

/** The brand, the settings and the remotes: from the HTML if the server filled it, else from their files. */
async function readBoot(): Promise<Boot> {
  const inlined = document.getElementById('tern-boot')?.textContent;
  if (inlined) return JSON.parse(inlined) as Boot;

  const [brand, site, remotes] = await Promise.all([
    fetchFile<Brand>('/brand/brand.json'),
    fetchFile<Site>('/site.json'),
    fetchRemotes(),
  ]);

  return { brand, site, remotes };
}

/** Error reports start here, as soon as the settings say where they go, to cover the rest of the start. */
export async function loadBoot(): Promise<Boot> {
  const boot = await readBoot();

  startErrorReports(boot);
  return boot;
}
