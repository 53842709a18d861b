import type { SeriesId } from '@tern/shared/chart';
import { parseId } from '@tern/shared/domain';

export interface SeriesIds {
  ids: SeriesId[];
  /** What was left out of the address, and why. */
  problems: string[];
}

function split(list: string | null): string[] {
  return list ? list.split(',').map((text) => text.trim()) : [];
}

/** Pairs the two comma lists by position. A pair that cannot be used does not stop the others. */
export function readSeriesIds(
  datasetList: string | null,
  parameterList: string | null,
  limit: number,
): SeriesIds {
  const datasets = split(datasetList);
  const parameters = split(parameterList);
  const length = Math.max(datasets.length, parameters.length);

  const pairs = Array.from({ length }, (_, index) => {
    const obsDatasetId = parseId(datasets[index]);
    const parameterId = parseId(parameters[index]);

    return obsDatasetId && parameterId ? [{ obsDatasetId, parameterId }] : [];
  }).flat();
  const unique = pairs.filter(
    (pair, index) =>
      index ===
      pairs.findIndex(
        (other) =>
          other.obsDatasetId === pair.obsDatasetId && other.parameterId === pair.parameterId,
      ),
  );

  const problems = [];
  if (pairs.length < length) {
    problems.push(
      'Part of this link was left out: each of its datasetIds must be a number, paired with one of its parameterIds.',
    );
  }
  if (unique.length > limit)
    problems.push(`A graph holds at most ${limit} series, so only the first ${limit} are shown.`);

  return { ids: unique.slice(0, limit), problems };
}

/** The query with these series in the place of its own. */
export function withSeriesIds(query: URLSearchParams, ids: readonly SeriesId[]): URLSearchParams {
  const next = new URLSearchParams(query);

  next.delete('datasetIds');
  next.delete('parameterIds');
  if (ids.length > 0) {
    next.set('datasetIds', ids.map(({ obsDatasetId }) => obsDatasetId).join(','));
    next.set('parameterIds', ids.map(({ parameterId }) => parameterId).join(','));
  }

  return next;
}
