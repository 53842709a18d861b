import type { SeriesSummary } from '@tern/shared/contract';
import type { QueryParams } from '@tern/shared/runtime';
import type { SeriesSource } from '../figure/model';

export type NamedSource = SeriesSource & { standardName: string };

export interface WholeFile {
  id: number;
  own: NamedSource[];
  path: string;
  params: QueryParams;
}

/** Those that the viewer may see, with the standard name from each one's summary. */
export function nameSources(
  sources: readonly SeriesSource[],
  summaries: readonly (SeriesSummary | undefined)[],
): NamedSource[] {
  return sources.flatMap((source, index) => {
    const standardName = summaries[index]?.standard_name;

    return standardName ? [{ ...source, standardName }] : [];
  });
}

/** For each platform, the call that gives all its readings of a view as CSV, in the chart's units. */
export function wholeFiles(sources: readonly NamedSource[], range: QueryParams): WholeFile[] {
  return [...new Set(sources.map(({ obsDatasetId }) => obsDatasetId))].map((id) => {
    const own = sources.filter(({ obsDatasetId }) => obsDatasetId === id);
    const units = new Set(own.map(({ standardName, unit }) => `${standardName}:${unit.id}`));
    const parameterIds = own.map(({ parameterId }) => parameterId).join();

    return {
      id,
      own,
      path: `v1/obs-datasets/${id}/obs.csv`,
      params: { parameterIds, ...range, parameterUnits: [...units].join() },
    };
  });
}
