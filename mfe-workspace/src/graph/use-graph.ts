import {
  combineCalls,
  latestObservationsQuery,
  parameterConfigurationsQuery,
  parametersQuery,
  platformMarkersQuery,
} from '@tern/shared/api';
import { useSeriesColor, type SeriesId, type SeriesSource } from '@tern/shared/chart';
import { newestMoment, type Moment } from '@tern/shared/domain';
import { useCollectionStatus } from '@tern/shared/platform';
import { usePreferences, useQueries, useQuery, type UseQueryResult } from '@tern/shared/runtime';
import { buildReadings } from '@tern/shared/scene';
import { useMemo, useState } from 'react';
import { parameterLabel } from './parameter-label';

export interface Graph {
  sources: SeriesSource[];
  /** Ids that name nothing that the viewer may see. */
  unknown: SeriesId[];
  last: Moment | undefined;
}

export interface GraphResult {
  /** While an added series is looked up, the graph before it. */
  graph: Graph | undefined;
  error: Error | null;
  retry: () => void;
}

interface Joined<Item> {
  data: Item[] | undefined;
  error: Error | null;
  refetch: () => void;
}

function combine<Item>(calls: UseQueryResult<Item[]>[]): Joined<Item> {
  const { replies, error, retry } = combineCalls(calls);

  return { data: replies?.flat(), error, refetch: retry };
}

/** Looks up the names and units of the series that the address names. */
export function useGraph(ids: readonly SeriesId[]): GraphResult {
  const preferences = usePreferences();
  const seriesColor = useSeriesColor();
  const collectionStatus = useCollectionStatus();
  const markers = useQuery(platformMarkersQuery());
  const configurations = useQuery(parameterConfigurationsQuery());

  const platforms = (markers.data ?? []).filter((marker) =>
    ids.some((id) => id.obsDatasetId === marker.obs_dataset_id),
  );
  const parameters = useQueries({
    queries: platforms.map((one) => parametersQuery(one.platform_id)),
    combine,
  });
  const latest = useQueries({
    queries: platforms.map((one) => latestObservationsQuery(one.obs_dataset_id, collectionStatus)),
    combine,
  });
  const calls = [markers, configurations, parameters, latest];

  const graph = useMemo(() => {
    if (!markers.data || !configurations.data || !parameters.data || !latest.data) return undefined;

    const readings = buildReadings(
      {
        configurations: configurations.data,
        parameters: parameters.data,
        latest: latest.data.flatMap((one) => one.parameters),
      },
      preferences,
    );
    const found = ids.flatMap((id) => {
      const marker = markers.data.find((one) => one.obs_dataset_id === id.obsDatasetId);
      const reading = readings.find(
        ({ parameter }) =>
          parameter.parameter_id === id.parameterId &&
          parameter.platform_id === marker?.platform_id,
      );

      return marker && reading ? [{ id, marker, reading }] : [];
    });

    return {
      sources: found.map(({ id, marker, reading }, index) => ({
        ...id,
        label: marker.platform_name,
        detail: parameterLabel(reading, preferences.system),
        color: seriesColor(index),
        unit: reading.unit,
        sense: reading.configuration.sense,
        isProfile: reading.parameter.profiling,
      })),
      unknown: ids.filter((id) => !found.some((one) => one.id === id)),
      last: newestMoment(found.map(({ reading }) => reading)),
    };
  }, [
    ids,
    markers.data,
    configurations.data,
    parameters.data,
    latest.data,
    preferences,
    seriesColor,
  ]);

  const [held, setHeld] = useState(graph);
  if (graph && graph !== held) setHeld(graph);

  return {
    graph: graph ?? held,
    error: calls.find((call) => !call.data && call.error)?.error ?? null,
    retry: () => calls.forEach((call) => void call.refetch()),
  };
}
