import type { Settings } from '../../infra/settings';
import type { Platform } from '../platforms';

/** Where a dataset comes from, and the terms that someone has given for it. */
export interface Credit {
  institution: string;
  source: string;
  sourceUrl: string | undefined;
  license: string | undefined;
  citation: string | undefined;
  acknowledgement: string | undefined;
}

export function isWebAddress(text: string | undefined): text is string {
  return text !== undefined && /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}

/** The site's default terms cover what is sent to it, and never what it fetches from others. */
export function creditOf(
  { source }: Pick<Platform, 'source'>,
  owner: string,
  metadata: ReadonlyMap<string, string>,
  settings: Pick<Settings, 'dataLicense' | 'dataCitation'>,
): Credit {
  const given = (...names: string[]): string | undefined =>
    names.map((name) => metadata.get(name)?.trim()).find(Boolean);
  const defaults = source === null ? settings : undefined;
  const fetched = source === 'demo' ? 'A simulation' : 'Fetched from another data service';

  return {
    institution: given('institution') ?? owner,
    source: given('source') ?? (source === null ? 'Sent to this site by its owner' : fetched),
    sourceUrl: [given('source_url'), given('infoUrl')].find(isWebAddress),
    license: given('license', 'licence') ?? defaults?.dataLicense,
    citation: given('citation') ?? defaults?.dataCitation,
    acknowledgement: given('acknowledgement'),
  };
}
