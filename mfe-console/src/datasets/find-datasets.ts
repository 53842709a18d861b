import type { ObsDatasetSummary } from '@tern/shared/contract';
import { compareText, matchesSearch, waterName } from '@tern/shared/domain';

/** The datasets that match, by name. One character is too little to search by. */
export function findDatasets(
  datasets: readonly ObsDatasetSummary[],
  search: string,
): ObsDatasetSummary[] {
  const words = search.trim().length > 1 ? search : '';

  return datasets
    .filter((dataset) =>
      matchesSearch(words, [
        dataset.org_platform_id,
        dataset.platform_name,
        dataset.organization_name,
        waterName(dataset.deployment_site.body_of_water),
        dataset.summary,
      ]),
    )
    .sort((a, b) => compareText(a.platform_name, b.platform_name));
}
