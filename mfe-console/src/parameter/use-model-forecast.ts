import { parameterForecastQuery } from '@tern/shared/api';
import type { Forecast } from '@tern/shared/chart';
import type { ParameterForecast } from '@tern/shared/contract';
import { HEADLINES } from '@tern/shared/domain';
import { useQuery, type UseQueryResult } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { useMemo } from 'react';

const MODELED: readonly string[] = [HEADLINES.water, HEADLINES.wind, HEADLINES.current];

export interface ModelForecast {
  /** Whether the lake models give this parameter here. */
  isOffered: boolean;
  query: UseQueryResult<ParameterForecast>;
  /** For the chart, while it is asked for. */
  forecasts: Forecast[] | undefined;
}

export function useModelForecast({ parameter }: Reading, isShown: boolean): ModelForecast {
  const { parameter_id: parameterId, standard_name: standardName } = parameter;
  const enabled = MODELED.includes(standardName);
  const query = useQuery({ ...parameterForecastQuery(parameterId), enabled });
  const { data } = query;

  const forecasts = useMemo(() => {
    if (!isShown || data?.status !== 'available') return undefined;

    const points = data.timestamps.flatMap((timestamp, at) => {
      const value = data.values[at] ?? null;

      return value === null ? [] : [{ timestamp, value }];
    });
    return [{ parameterId, label: data.simulated ? 'Simulated forecast' : 'Forecast', points }];
  }, [isShown, data, parameterId]);

  const isOffered =
    data?.status === 'available' || (isShown && enabled && data?.status !== 'not_modeled');
  return { isOffered, query, forecasts };
}
