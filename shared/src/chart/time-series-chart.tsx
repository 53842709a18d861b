import { lazyComponent, useIsMobile } from '@tern/shared/runtime';
import { Box, ErrorState, Flex, LoadBoundary, Loading, Stack } from '@tern/shared/ui';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { ChartPanel } from './chart-panel';
import { ChartTools } from './chart-tools';
import { measured } from './figure/model';
import { layOutPanels, needsNames } from './figure/panels';
import {
  useShownChart,
  type ChartNaming,
  type ShownAside,
  type ShownColumn,
} from './image/shown-chart';
import { Legend } from './legend';
import { NoChartData, type NoChartDataProps } from './no-chart-data';
import { OtherYearsNote } from './other-years-note';
import { useChartModel, type ChartContent } from './use-chart-model';
import { useWidth } from './use-width';
import { columnMargins, type ColumnSource } from './water-column/source';
import { ColumnSection } from './water-column/water-column';

const ChartTable = lazyComponent(async () => (await import('./table/chart-table')).ChartTable);

export interface TimeSeriesChartProps extends NoChartDataProps, ChartContent, ChartNaming {
  /** Shared among the panels, which grow beyond it when there are many. */
  heightPx: number;
  /** Controls that share a row with the legend. */
  toolbar?: ReactNode;
  /** Said of the lines, between them and the column. */
  note?: ReactNode;
  /** Drawn beneath, by depth, on the same time axis. */
  column?: ColumnSource;
  /** Stands beside the lines in the chart's picture. It must keep its identity. */
  aside?: ShownAside;
  /** The reading that is chosen, which a line marks. */
  pickedAt?: number;
  onPick?: (timestamp: number) => void;
}

/** Fetches series for a period and draws them, one panel for each unit. It follows new readings. */
export function TimeSeriesChart(props: TimeSeriesChartProps): ReactElement {
  const { title, sources, state, heightPx, toolbar, note, column } = props;
  const { model, isFresh, error, retry, otherYears } = useChartModel(props);
  const [measure, width] = useWidth();
  const [guideAt, setGuideAt] = useState<number | null>(null);
  const [shownColumn, setShownColumn] = useState<ShownColumn>();
  const isMobile = useIsMobile();

  const leastMargins = column && columnMargins(isMobile);
  const panels = useMemo(
    () => (model && width > 0 ? layOutPanels(model, width, heightPx, { leastMargins }) : []),
    [model, width, heightPx, leastMargins],
  );
  const isEmpty = !model || !measured(model.series).some(({ points }) => points.length > 0);
  const isDrawn = !isEmpty && !error;
  const legend = isDrawn && !state.showsTable && <Legend panels={panels} />;
  const pointing = {
    guideAt: guideAt ?? props.pickedAt ?? null,
    onGuide: setGuideAt,
    onZoom: state.setZoom,
    onPick: props.onPick,
  };

  useShownChart(isDrawn && isFresh ? model : undefined, props, {
    column: shownColumn,
    aside: props.aside,
  });

  const content = (): ReactNode => {
    if (error) {
      return (
        <ErrorState
          flex={1}
          title="The readings could not be loaded"
          error={error}
          onRetry={retry}
        />
      );
    }
    if (!model || (isEmpty && !isFresh)) return <Loading flex={1} />;
    if (isEmpty) return <NoChartData state={state} sources={sources} last={props.last} />;

    return (
      <LoadBoundary name="The chart" fallback={<Loading flex={1} />} errorStyle={{ flex: 1 }}>
        {/* The delay spares a quick reload from being seen at all. */}
        <Stack opacity={isFresh ? 1 : 0.4} transition={isFresh ? undefined : 'opacity 200ms 500ms'}>
          {state.showsTable ? (
            <ChartTable model={model} title={title} state={state} heightPx={heightPx} />
          ) : (
            panels.map((panel, index) => (
              <ChartPanel
                key={index}
                panel={panel}
                allSeries={model.series}
                title={title}
                isNamed={needsNames(model)}
                {...pointing}
              />
            ))
          )}
        </Stack>
      </LoadBoundary>
    );
  };

  return (
    <Stack ref={measure} aria-busy={!isFresh && !error} minW={0}>
      <Flex position="relative" alignItems="center" gap="8px 6px" flexWrap="wrap" minH={{ md: 5 }}>
        {toolbar}
        {!isMobile && legend}
      </Flex>

      <Stack mt={1} style={{ minHeight: heightPx }}>
        {content()}
      </Stack>
      {isMobile && legend}
      {props.showsOtherYears && isDrawn && <OtherYearsNote {...otherYears} />}

      <Box minH={8}>
        {model && (isDrawn || state.period.zoom) && (
          <ChartTools model={model} sources={sources} state={state} isEmpty={!isDrawn} />
        )}
      </Box>
      {note}

      {column && isDrawn && panels[0] && (
        <Box borderTop="divider" mt={1.5} pt={3} minH="230px">
          <LoadBoundary name="The water column">
            <ColumnSection
              source={column}
              state={state}
              window={panels[0].window}
              margins={panels[0].frame}
              onShown={setShownColumn}
              {...pointing}
            />
          </LoadBoundary>
        </Box>
      )}
    </Stack>
  );
}
