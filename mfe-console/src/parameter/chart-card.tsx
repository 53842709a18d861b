import {
  PeriodPicker,
  TimeSeriesChart,
  samplingPeriod,
  usePeriod,
  useSeriesColor,
  type SeriesSource,
} from '@tern/shared/chart';
import { isSampledSite, newestMoment } from '@tern/shared/domain';
import type { Reading } from '@tern/shared/platform';
import { useIsMobile, usePreferences } from '@tern/shared/runtime';
import { Stack } from '@tern/shared/ui';
import { useMemo, type ReactElement } from 'react';
import { useAddressState } from '../page/use-address-state';
import type { Platform } from '../platform/identity';
import { DepthChips } from './depth-chips';
import { atEveryDepth, chosenDepths, depthLabel, idOf } from './depths';
import { OptionsMenu } from './options-menu';

export interface ParameterProps {
  platform: Platform;
  /** The latest reading of the page's parameter, of any age. */
  reading: Reading;
  /** Likewise for all the platform's parameters. */
  readings: readonly Reading[];
}

export function ChartCard({ platform, reading, readings }: ParameterProps): ReactElement {
  const [query, change] = useAddressState();
  const { system } = usePreferences();
  const state = usePeriod(isSampledSite(platform.platform_type) ? samplingPeriod : undefined);
  const seriesColor = useSeriesColor();
  const isMobile = useIsMobile();
  const { obs_dataset_id: obsDatasetId } = platform;
  const idList = query.get('parameterIds');
  const showsPoints = query.get('points') === 'true';

  const depths = useMemo(() => atEveryDepth(reading, readings), [reading, readings]);
  const chosen = useMemo(() => chosenDepths(idList, reading, depths), [idList, reading, depths]);
  const sources = useMemo(
    () =>
      chosen.map((one, index): SeriesSource => ({
        obsDatasetId,
        parameterId: idOf(one),
        label: depths.length > 1 ? depthLabel(one, system) : one.name,
        color: seriesColor(index),
        unit: one.unit,
        sense: one.configuration.sense,
        isProfile: one.parameter.profiling,
      })),
    [obsDatasetId, chosen, depths, system, seriesColor],
  );

  return (
    <Stack
      as="section"
      aria-label="Chart"
      layerStyle="card"
      gap={3}
      px={{ base: 3, md: 5 }}
      py={{ base: 3, md: 4 }}
      minW={0}
    >
      <PeriodPicker state={state}>
        <OptionsMenu
          sources={sources}
          period={state.period}
          showsPoints={showsPoints}
          onShowPoints={(shows) => change({ points: shows ? 'true' : null })}
        />
      </PeriodPicker>

      {depths.length > 1 && (
        <DepthChips
          depths={depths}
          chosen={chosen}
          onChange={(next) => change({ parameterIds: next.map(idOf).join(',') || null })}
        />
      )}

      <TimeSeriesChart
        key={reading.parameter.standard_name}
        title={`${reading.name} at ${platform.platform_name}`}
        sources={sources}
        state={state}
        last={newestMoment(chosen)}
        heightPx={isMobile ? 320 : 530}
        showsPoints={showsPoints}
      />
    </Stack>
  );
}
