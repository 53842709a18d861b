import type { ParameterConfiguration, PreviewSeries } from '@tern/shared/contract';
import { Flex, Stack, Text, chakra } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { useState, type ReactElement } from 'react';
import { unitLabel } from '../mapping/options';
import { PreviewPlot, type PreviewPlotProps } from './preview-plot';

/** A dry run's preview stops at this many. */
const MAX_SERIES = 100;

export interface PreviewChartProps {
  preview: readonly PreviewSeries[];
  parameters: readonly ParameterConfiguration[];
}

/** One plot for each parameter and unit. The one with the most series comes first. */
function toPlots({ preview, parameters }: PreviewChartProps): PreviewPlotProps[] {
  const plots = new Map<string, PreviewPlotProps>();

  for (const one of preview) {
    const parameter = parameters.find(({ standard_name }) => standard_name === one.standard_name);
    const title = `${parameter?.display_name.en ?? one.standard_name} (${unitLabel(parameter, one.unit)})`;

    plots.set(title, { title, parameter, series: [...(plots.get(title)?.series ?? []), one] });
  }
  return [...plots.values()].sort((a, b) => b.series.length - a.series.length);
}

export function PreviewChart(props: PreviewChartProps): ReactElement | null {
  const [picked, setPicked] = useState<string>();
  const plots = toPlots(props);
  const plot = plots.find(({ title }) => title === picked) ?? plots[0];
  if (!plot) return null;

  return (
    <Stack gap={5}>
      <Flex alignItems="center" justifyContent="space-between" gap={4}>
        <chakra.h3 textStyle="cardTitle">Preview</chakra.h3>
        <Select
          aria-label="Parameter to preview"
          maxW="320px"
          value={plot.title}
          onChange={({ target }) => setPicked(target.value)}
        >
          {plots.map(({ title }) => (
            <option key={title}>{title}</option>
          ))}
        </Select>
      </Flex>
      <PreviewPlot {...plot} />
      {props.preview.length >= MAX_SERIES && (
        <Text textStyle="caption" color="muted">
          The preview shows only the first {MAX_SERIES} series. The import has no such limit.
        </Text>
      )}
    </Stack>
  );
}
