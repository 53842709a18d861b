import {
  ChartDownloadButton,
  PeriodPicker,
  TimeSeriesChart,
  useLocalPeriod,
  useSeriesColor,
  type SeriesSource,
  type ShownChart,
} from '@tern/shared/chart';
import { formatDepth, isSurface, newestMoment } from '@tern/shared/domain';
import { useIsMobile, usePreferences } from '@tern/shared/runtime';
import { Stack, Text } from '@tern/shared/ui';
import { Dialog } from '@tern/shared/ui/dialog';
import { useState, type ReactElement } from 'react';
import type { ParameterRow } from './parameters';

const NAMES = new Intl.ListFormat('en');

/** One parameter at each of the compared platforms. It opens on the last 7 days. */
export function ChartDialog({
  row: { label, cells },
  onClose,
}: {
  row: ParameterRow;
  onClose: () => void;
}): ReactElement {
  const state = useLocalPeriod();
  const seriesColor = useSeriesColor();
  const { system } = usePreferences();
  const isMobile = useIsMobile();
  const [chart, setChart] = useState<ShownChart>();
  const absent = cells.flatMap(({ platform, entry }) => (entry ? [] : platform.platform_name));

  // Kept from the dialog's opening, as the chart draws each new list anew.
  const [sources] = useState(() =>
    cells.flatMap(({ platform, entry }, index): SeriesSource[] => {
      if (!entry) return [];

      const { parameter, unit, configuration } = entry.reading;
      return [
        {
          obsDatasetId: platform.obs_dataset_id,
          parameterId: parameter.parameter_id,
          label: platform.platform_name,
          detail: isSurface(parameter.depth) ? undefined : formatDepth(parameter.depth, system),
          color: seriesColor(index),
          unit,
          sense: configuration.sense,
          isProfile: parameter.profiling,
        },
      ];
    }),
  );

  return (
    <Dialog title={label} widthPx={1080} onClose={onClose}>
      <Stack gap={1} mx={{ base: -2, md: 0 }}>
        <PeriodPicker state={state} sources={sources}>
          <ChartDownloadButton chart={chart} />
        </PeriodPicker>
        <TimeSeriesChart
          title={label}
          sources={sources}
          state={state}
          last={newestMoment(cells.flatMap(({ entry }) => entry?.reading ?? []))}
          onShown={setChart}
          heightPx={isMobile ? 300 : 440}
        />
        {absent.length > 0 && (
          <Text textStyle="caption" color="muted">
            No data available from {NAMES.format(absent)}.
          </Text>
        )}
      </Stack>
    </Dialog>
  );
}
