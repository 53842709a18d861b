import { forecastIndexQuery } from '@tern/shared/api';
import { FORECAST_STEP_SECONDS, type ForecastLayer } from '@tern/shared/domain';
import { useQuery, useQueryClient } from '@tern/shared/runtime';
import { useEffect, useState } from 'react';
import { frameQuery } from './frames';
import { planFrame } from './plan';
import { BLANK, type Source } from './source';

const FRAMES_AHEAD = [1, 2];

export function useForecastSource(
  layer: ForecastLayer | undefined,
  time: number,
  preloads: boolean,
): Source | undefined {
  const client = useQueryClient();
  const index = useQuery({ ...forecastIndexQuery(), enabled: layer !== undefined });
  const { data: listed, refetch: refetchIndex } = index;

  const [askedTime, setAskedTime] = useState(time);
  const plan = layer && listed && planFrame(listed, layer, askedTime);
  const frame = useQuery({
    ...frameQuery(layer ?? 'temp', plan?.parts ?? []),
    enabled: Boolean(plan),
    placeholderData: (last, query) => (query?.queryKey[1] === layer ? last : undefined),
  });

  // One frame loads at a time, so a drag across the days skips those that it has passed.
  if (askedTime !== time && !frame.isFetching) setAskedTime(time);

  const hasFailed = frame.isError && !frame.isFetching;
  const isReady = frame.isSuccess && !frame.isPlaceholderData && askedTime === time;

  useEffect(() => {
    // A newer run may have replaced the one that was listed.
    if (hasFailed) void refetchIndex();
  }, [hasFailed, refetchIndex]);

  useEffect(() => {
    if (!layer || !listed || !preloads || !isReady) return;

    for (const ahead of FRAMES_AHEAD) {
      const { parts } = planFrame(listed, layer, time + ahead * FORECAST_STEP_SECONDS);

      void client.prefetchQuery(frameQuery(layer, parts));
    }
  }, [client, layer, listed, time, preloads, isReady]);

  if (!layer) return undefined;

  const waiting =
    hasFailed || (!listed && index.isError && !index.isFetching) ? 'failed' : 'loading';
  const picture = frame.errorUpdateCount > 0 && !isReady ? BLANK : frame.data;

  return {
    status: plan && isReady ? 'ready' : waiting,
    retry: () => void (listed ? frame.refetch() : refetchIndex()),
    picture: listed?.lakes.length ? picture : undefined,
    simulated: listed?.simulated ?? false,
    issuedAt: plan?.issuedAt ?? null,
    isOld: plan?.isOld ?? false,
    missing: plan?.missing ?? [],
  };
}
