import type { Dataset } from '@tern/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../../infra/settings';
import { creditOf, rootOf } from '../erddap';
import type { CatalogRecord } from './records';

/** A record's sources, licence and citation. A platform's are the same as on its ERDDAP page. */
export function termsOf(
  { summary, terms, platform }: CatalogRecord,
  request: FastifyRequest,
  settings: Settings,
): Omit<Dataset, keyof CatalogRecord['summary'] | 'files'> {
  if (terms) return terms;

  const erddap = rootOf(request, settings);
  const api = `${(settings.apiUrl ?? erddap).replace(/\/(api|erddap)$/, '')}/api`;
  const metadata = new Map(Object.entries(platform?.metadata ?? {}));
  const source = platform?.source ?? null;
  const credit = creditOf({ source }, summary.organization_name, metadata, settings);

  const links = [
    { label: 'Original source', url: credit.sourceUrl },
    // ERDDAP serves only what a visitor may see.
    {
      label: 'ERDDAP data access form',
      url: summary.is_public && `${erddap}/tabledap/${summary.id}.html`,
    },
    {
      label: 'Every reading, as CSV',
      url: `${api}/v1/obs-datasets/${summary.obs_dataset_id}/obs.csv`,
    },
  ];

  return {
    links: links.flatMap(({ label, url }) => (url ? [{ label, url }] : [])),
    license: credit.license ?? null,
    citation: credit.citation ?? null,
    start_date: null,
    end_date: null,
  };
}
