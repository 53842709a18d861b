import type { ObservationSeries, Parameter, PlatformMarker } from '@tern/shared/contract';
import type { TestApp } from '../../../testing';

export async function markersOf(
  site: TestApp,
  caller = site.visitor,
): Promise<Map<string, PlatformMarker>> {
  const markers: PlatformMarker[] = (await site.get('/api/v1/platform-markers', caller)).json();

  return new Map(markers.map((marker) => [marker.org_platform_id, marker]));
}

/** All that the API has of a platform, and a way to pick one parameter's values by time. */
export async function readBack(site: TestApp, id: string) {
  const { platform_id, obs_dataset_id } = (await markersOf(site)).get(id)!;
  const query = `obsDatasetId=${obs_dataset_id}&startDate=2020-01-01&includeQartod=true`;
  const parameters: Parameter[] = (
    await site.get(`/api/v1/parameters?platformId=${platform_id}`)
  ).json();
  const series: ObservationSeries = (await site.get(`/api/v2/obs?${query}`)).json()[0];

  function valuesOf(standardName: string, depth?: number): Map<number, number> {
    const parameter = parameters.find(
      (one) => one.standard_name === standardName && (depth === undefined || one.depth === depth),
    );
    const values = series.parameter_obs.values[parameter?.parameter_id ?? 0] ?? [];

    return new Map(
      values.flatMap((value, at) => (value === null ? [] : [[series.timestamps[at]!, value]])),
    );
  }

  return { parameters, series, valuesOf };
}
