import type { Settings } from '../../infra/settings';
import type { Platform } from '../platforms';

/** Where a dataset comes from, and the terms that someone has given for it. */
export interface Credit {
  institution: string;
  source: string;
  sourceUrl: string | undefined;
  license: string | undefined;
  citation: string | undefined;
}

const SOURCES: Record<string, string> = {
  ndbc: "NOAA's National Data Buoy Center",
  coops: "NOAA's Center for Operational Oceanographic Products and Services",
  demo: 'A simulation',
};

export function isWebAddress(text: string | undefined): text is string {
  return text !== undefined && /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}

/** The site's default terms cover what is sent to it, and never what it fetches from others. */
export function creditOf(
  { source }: Platform,
  owner: string,
  metadata: ReadonlyMap<string, string>,
  settings: Pick<Settings, 'dataLicense' | 'dataCitation'>,
): Credit {
  const given = (...names: string[]): string | undefined =>
    names.map((name) => metadata.get(name)?.trim()).find(Boolean);
  const defaults = source === null ? settings : undefined;
  const feed = source === null ? 'Sent to this site by its owner' : SOURCES[source];

  return {
    institution: given('institution') ?? owner,
    source: given('source') ?? feed ?? 'Fetched from another data service',
    sourceUrl: [given('source_url'), given('infoUrl')].find(isWebAddress),
    license: given('license', 'licence') ?? defaults?.dataLicense,
    citation: given('citation') ?? defaults?.dataCitation,
  };
}
