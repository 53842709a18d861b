import { ErrorState, Flex, LoadBoundary, Loading, Stack, Text } from '@tern/shared/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { ChartPanel } from './chart-panel';
import { buildModel } from './figure/build-model';
import type { ChartModel, SeriesSource } from './figure/model';
import { layOutPanels, needsNames } from './figure/panels';
import { zoneNames } from './figure/time-axis';
import { Legend } from './legend';
import { NoChartData, type NoChartDataProps } from './no-chart-data';
import { useChartSeries } from './use-chart-series';
import { useWidth } from './use-width';

export interface TimeSeriesChartProps extends NoChartDataProps {
  /** Names the chart for screen readers. */
  title: string;
  /** Keep its identity between renders, as each new list is drawn anew. */
  sources: readonly SeriesSource[];
  /** Shared among the panels, which grow beyond it when there are many. */
  heightPx: number;
  showsPoints?: boolean;
}

const FOOTER_PX = 28;

/** The last model stays up while the next one loads, so that the chart never blinks. */
function useHeld(model: ChartModel | undefined): ChartModel | undefined {
  const [held, setHeld] = useState(model);

  if (model && model !== held) setHeld(model);
  return model ?? held;
}

/** Fetches series for a period and draws them, one panel for each unit. It follows new readings. */
export function TimeSeriesChart(props: TimeSeriesChartProps): ReactElement {
  const { title, sources, state, heightPx, showsPoints = false } = props;
  const { period, time } = state;
  const { replies, error, retry } = useChartSeries(sources, state);
  const [measure, width] = useWidth();

  const fresh = useMemo(
    () => replies && buildModel(sources, replies, period, time),
    [sources, replies, period, time],
  );
  const model = useHeld(fresh);
  const panels = useMemo(
    () => (model && width > 0 ? layOutPanels(model, width, heightPx) : []),
    [model, width, heightPx],
  );

  const content = (): ReactElement => {
    if (error)
      return (
        <ErrorState
          flex={1}
          title="The readings could not be loaded"
          error={error}
          onRetry={retry}
        />
      );

    const isEmpty = !model?.series.some(({ points }) => points.length > 0);
    if (!model || (isEmpty && !fresh)) return <Loading flex={1} />;
    if (isEmpty) return <NoChartData state={state} last={props.last} />;

    return (
      <LoadBoundary name="The chart" fallback={<Loading flex={1} />} errorStyle={{ flex: 1 }}>
        {/* The delay spares a quick reload from being seen at all. */}
        <Stack opacity={fresh ? 1 : 0.4} transition={fresh ? undefined : 'opacity 200ms 500ms'}>
          {panels.map((panel, index) => (
            <ChartPanel
              key={index}
              panel={panel}
              title={title}
              isNamed={needsNames(model)}
              showsPoints={showsPoints}
            />
          ))}
        </Stack>

        <Flex alignItems="center" columnGap={4} flexWrap="wrap" mt="auto" pt={2}>
          <Legend panels={panels} />
          <Text textStyle="caption" color="muted" ml="auto">
            Times in {zoneNames(model.window, model.timeZone)}
          </Text>
        </Flex>
      </LoadBoundary>
    );
  };

  return (
    <Stack
      ref={measure}
      aria-busy={!fresh && !error}
      minW={0}
      style={{ minHeight: heightPx + FOOTER_PX }}
    >
      {content()}
    </Stack>
  );
}
