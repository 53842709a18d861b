import { useSeriesColor, type DepthRange, type SeriesSource } from '@tern/shared/chart';
import { useAddressState } from '@tern/shared/page';
import { usePreferences } from '@tern/shared/runtime';
import type { Platform, Reading } from '@tern/shared/scene';
import { useMemo } from 'react';
import { atEveryDepth, chosenReadings, colorIndexes, describeSources, idOf } from './choice';
import { readDepthRange } from './depth-range';

export interface ParameterProps {
  platform: Platform;
  /** The latest reading of the page's parameter, of any age. */
  reading: Reading;
  /** Likewise for all the platform's parameters. */
  readings: readonly Reading[];
}

export interface ChartChoice {
  chosen: readonly Reading[];
  sources: readonly SeriesSource[];
  range?: DepthRange;
  /** What is wrong with the address's depth range. */
  problem?: string;
  choose: (chosen: readonly Reading[], range: DepthRange | undefined) => void;
}

/** The series that the address puts on the chart. */
export function useChartChoice({ platform, reading, readings }: ParameterProps): ChartChoice {
  const [query, change] = useAddressState();
  const { system } = usePreferences();
  const seriesColor = useSeriesColor();
  const { obs_dataset_id: obsDatasetId } = platform;
  const idList = query.get('parameterIds');
  const minDepth = query.get('minDepth');
  const maxDepth = query.get('maxDepth');

  const choice = useMemo(() => {
    const chosen = chosenReadings(idList, reading, readings);
    const depths = readDepthRange(minDepth, maxDepth);
    const colors = colorIndexes(chosen, atEveryDepth(reading, readings));
    const sources = describeSources(chosen, readings, system, depths.range).map(
      (source, index) => ({
        ...source,
        obsDatasetId,
        color: seriesColor(colors[index] ?? index),
      }),
    );

    return { chosen, sources, ...depths };
  }, [obsDatasetId, reading, readings, idList, minDepth, maxDepth, system, seriesColor]);

  return {
    ...choice,
    choose: (chosen, range) =>
      change({
        parameterIds: chosen.some((one) => one !== reading) ? chosen.map(idOf).join(',') : null,
        minDepth: range ? String(range.minDepth) : null,
        maxDepth: range ? String(range.maxDepth) : null,
      }),
  };
}
