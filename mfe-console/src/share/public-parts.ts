import { fetchAsVisitor, obsDatasetSummaryQuery, parametersQuery } from '@tern/shared/api';
import type { ShownChart } from '@tern/shared/chart';
import type { Parameter } from '@tern/shared/contract';
import { NotPublicError } from '@tern/shared/platform';
import type { Platform } from '@tern/shared/scene';

/** Those that a signed-out visitor may see. Throws if that visitor could not open the page. */
export async function fetchPublicParameters(platform: Platform): Promise<Parameter[]> {
  if (platform.collectionStatus === 'testing') {
    throw new NotPublicError('Readings from testing are for members only.');
  }

  const summaries = await fetchAsVisitor(obsDatasetSummaryQuery(platform.obs_dataset_id));
  if (summaries.length === 0) {
    throw new NotPublicError('This platform is not public until its group is verified.');
  }
  return fetchAsVisitor(parametersQuery(platform.platform_id));
}

/**
 * Throws for a hidden series. A hidden direction only loses its arrows, and the heat map or the rose
 * is left out if it counts a hidden parameter.
 */
export function publicChart(chart: ShownChart, parameters: readonly Parameter[]): ShownChart {
  const ids = new Set(parameters.map(({ parameter_id }) => parameter_id));

  const series = chart.model.series.map((one) => {
    if (!ids.has(one.parameterId)) throw new NotPublicError(`${one.label} is a hidden parameter.`);

    return !one.direction || ids.has(one.direction.parameterId)
      ? one
      : { ...one, direction: undefined, bearings: undefined };
  });

  const ifPublic = <Part extends { parameterIds: number[] }>(part?: Part): Part | undefined =>
    part?.parameterIds.every((id) => ids.has(id)) ? part : undefined;

  return {
    ...chart,
    model: { ...chart.model, series },
    column: ifPublic(chart.column),
    aside: ifPublic(chart.aside),
  };
}
