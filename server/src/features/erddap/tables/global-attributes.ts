import { toIsoTime, waterName } from '@tern/shared/domain';
import { byStandardName, depthsOf, type Dataset } from '../datasets';
import { isMoving } from './coordinates';
import type { Attributes } from './table';

const SIMULATION_NOTE = 'Demo: simulated data. Not real conditions.';

export function dataType(dataset: Dataset): string {
  if (isMoving(dataset)) return 'Trajectory';

  return depthsOf(dataset.series).length > 1 ? 'TimeSeriesProfile' : 'TimeSeries';
}

export function keywordsOf({ series, platform }: Dataset): string[] {
  const names = byStandardName(series).map(([first]) => first.configuration.standard_name);
  const water = platform.body_of_water ? [waterName(platform.body_of_water)] : [];

  return [...water, platform.platform_type, ...names];
}

export function summaryOf({ summary, platform }: Dataset): string {
  return summary ?? `Observations from ${platform.platform_name}.`;
}

/** What ERDDAP calls NC_GLOBAL. A licence or a citation is there only if someone gave one. */
export function globalAttributes(
  dataset: Dataset,
  firstTime: number | null,
  pageUrl: string,
): Attributes {
  const { id, title, platform, credit, lastTime, isSimulated } = dataset;
  const fixed = (degrees: number): number[] | undefined =>
    isMoving(dataset) ? undefined : [degrees];

  return {
    acknowledgement: credit.acknowledgement,
    cdm_data_type: dataType(dataset),
    citation: credit.citation,
    comment: isSimulated ? SIMULATION_NOTE : undefined,
    featureType: dataType(dataset),
    geospatial_lat_max: fixed(platform.latitude),
    geospatial_lat_min: fixed(platform.latitude),
    geospatial_lon_max: fixed(platform.longitude),
    geospatial_lon_min: fixed(platform.longitude),
    id,
    infoUrl: pageUrl,
    institution: credit.institution,
    keywords: keywordsOf(dataset).join(', '),
    license: credit.license,
    platform: platform.platform_type,
    platform_name: platform.platform_name,
    source: credit.source,
    sourceUrl: credit.sourceUrl,
    summary: summaryOf(dataset),
    time_coverage_end: lastTime === null ? undefined : toIsoTime(lastTime),
    time_coverage_start: firstTime === null ? undefined : toIsoTime(firstTime),
    title,
  };
}
