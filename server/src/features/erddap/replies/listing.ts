import type { Dataset } from '../datasets';
import type { Result } from '../query/run';
import { ALL_DATASETS } from '../tables/all-datasets';
import { summaryOf } from '../tables/global-attributes';
import { textResult } from './metadata';

/** ERDDAP's own, in its order. Those for services that Tern lacks are empty. */
// prettier-ignore
const HEADINGS = [
  'griddap', 'Subset', 'tabledap', 'Make A Graph', 'wms', 'files', 'Title', 'Summary', 'FGDC',
  'ISO 19115', 'Info', 'Background Info', 'RSS', 'Email', 'Institution', 'Dataset ID',
];

export const ALL_DATASETS_TITLE = '* The List of All Active Datasets in this ERDDAP *';

interface Listing {
  root: string;
  extension: string;
  /** Whether the table of datasets is listed too. rerddap queries nothing that is not. */
  withAllDatasets: boolean;
}

export function listingResult(datasets: Dataset[], listing: Listing): Result {
  const { root, extension, withAllDatasets } = listing;

  function toRow(id: string, about: Record<string, string>): string[] {
    const cells: Record<string, string> = {
      tabledap: `${root}/tabledap/${id}`,
      Info: `${root}/info/${id}/index.${extension}`,
      'Dataset ID': id,
      ...about,
    };

    return HEADINGS.map((heading) => cells[heading] ?? '');
  }

  const rows = datasets.map((dataset) =>
    toRow(dataset.id, {
      Title: dataset.title,
      Summary: summaryOf(dataset),
      'Background Info': `${root}/tabledap/${dataset.id}.html`,
      Institution: dataset.credit.institution,
    }),
  );
  const own = withAllDatasets ? [toRow(ALL_DATASETS, { Title: ALL_DATASETS_TITLE })] : [];

  return textResult(HEADINGS, [...own, ...rows]);
}
