import type { ImportedSite, RejectedLine } from '@tern/shared/contract';
import type { ReadBatch } from '../readers';
import { siteKey } from './site-key';
import type { LevelledSeries } from './survey/levels';
import type { Routing } from './tables';

/** Series that can go through ingest in one call. */
export interface Delivery {
  /** Null for a site that a dry run would make. */
  obsDatasetId: number | null;
  isDateOnly: boolean;
  series: LevelledSeries[];
}

const NO_SITE = 'The row names no site, and others do.';

/** Sorts a batch by the platform that takes it. */
export function sortBatch(
  batch: ReadBatch,
  { by, sites }: Routing,
  sentToId: number,
): { deliveries: Delivery[]; rejected: RejectedLine[] } {
  const byKey = new Map<string, ImportedSite>(sites.map((site) => [siteKey(site.name), site]));
  const deliveries = new Map<string, Delivery>();
  const rejected = [...batch.rejected];

  for (const series of batch.series) {
    const key = by === 'platform' ? '' : siteKey(series.site ?? '');
    const site = byKey.get(key);
    const obsDatasetId = by === 'platform' ? sentToId : (site?.obs_dataset_id ?? null);

    if (obsDatasetId !== null || site?.is_new) {
      const isDateOnly = series.isDateOnly ?? false;
      const name = `${isDateOnly} ${obsDatasetId ?? `new ${key}`}`;
      const delivery = deliveries.get(name) ?? { obsDatasetId, isDateOnly, series: [] };

      delivery.series.push(series);
      deliveries.set(name, delivery);
    } else if (by === 'sites' || key === '') {
      const reason = site ? `${site.name.slice(0, 80)}: ${site.note}` : NO_SITE;

      for (const line of series.lines) rejected.push({ line, reason });
    }
  }
  return { deliveries: [...deliveries.values()], rejected };
}
