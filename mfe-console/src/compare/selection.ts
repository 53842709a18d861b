import type { ObsDataset } from '@tern/shared/contract';

export const FEWEST_COMPARED = 2;
export const MOST_COMPARED = 3;

type Identified = Pick<ObsDataset, 'obs_dataset_id' | 'org_platform_id'>;

export interface Selection<Platform> {
  platforms: Platform[];
  /** Sentences on what the address asked for in vain. */
  problems: string[];
}

/** Reads a comma list of obs dataset ids. A platform's own id, as a person would type it, does too. */
export function readSelection<Platform extends Identified>(
  list: string | null,
  fleet: readonly Platform[],
): Selection<Platform> {
  const find = (id: string): Platform | undefined =>
    fleet.find((one) => String(one.obs_dataset_id) === id) ??
    fleet.find((one) => one.org_platform_id.toLowerCase() === id.toLowerCase());

  const ids = [...new Set(list?.split(',').map((id) => id.trim()))].filter(Boolean);
  const found = [...new Set(ids.flatMap((id) => find(id) ?? []))];
  const unknown = ids.filter((id) => !find(id)).map((id) => `“${id}”`);
  const problems: string[] = [];

  if (unknown.length > 0) problems.push(`No platform has the ID ${unknown.join(' or ')}.`);
  if (found.length > MOST_COMPARED) {
    problems.push(`Only the first ${MOST_COMPARED} of ${found.length} platforms are compared.`);
  }
  return { platforms: found.slice(0, MOST_COMPARED), problems };
}

export function datasetIdsOf(platforms: readonly Identified[]): number[] {
  return platforms.map(({ obs_dataset_id }) => obs_dataset_id);
}
