import {
  PeriodPicker,
  TimeSeriesChart,
  followsClock,
  samplingPeriod,
  usePeriod,
  type ShownAside,
  type ShownChart,
} from '@tern/shared/chart';
import { isSampledSite, newestMoment } from '@tern/shared/domain';
import { useAddressState } from '@tern/shared/page';
import { columnSensors } from '@tern/shared/platform';
import { lazyComponent, useIsMobile } from '@tern/shared/runtime';
import { Button, LoadBoundary, Notice, Stack } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { atEveryDepth, isSameQuantity, listNames } from './choice';
import { CompareMenu } from './compare-menu';
import { DepthToolbar } from './depth-toolbar';
import { ForecastNote } from './forecast-note';
import { OptionsMenu } from './options-menu';
import { StyleSwitch } from './style-switch';
import { useChartChoice, type ParameterProps } from './use-chart-choice';
import { useModelForecast } from './use-model-forecast';
import { windPair } from './wind/pair';

const RoseSection = lazyComponent(async () => (await import('./wind/rose-section')).RoseSection);

export interface ChartCardProps extends ParameterProps {
  chart: ShownChart | undefined;
  onShown: (chart: ShownChart | undefined) => void;
}

export function ChartCard({ chart, onShown, ...props }: ChartCardProps): ReactElement {
  const { platform, reading, readings } = props;
  const { obs_dataset_id: obsDatasetId } = platform;
  const isSampled = isSampledSite(platform.platform_type);
  const [query, change] = useAddressState();
  const state = usePeriod(isSampled ? samplingPeriod : undefined);
  const { chosen, sources, range, problem, choose } = useChartChoice(props);
  const [rose, setRose] = useState<ShownAside>();
  const isMobile = useIsMobile();

  const depths = atEveryDepth(reading, readings);
  const chosenDepths = atEveryDepth(reading, chosen);
  const added = chosen.filter((one) => !isSameQuantity(one, reading));

  // Samples are too far apart to blend between.
  const sensors = isSampled ? [] : columnSensors(readings, reading.parameter.standard_name);
  const wind = windPair(reading, readings);
  const isScattered = Boolean(reading.configuration.sense) || reading.parameter.profiling;
  const showsBars = !isScattered && query.get('style') === 'bars';
  const showsYears = isScattered ? undefined : query.get('years') === 'true';
  const showsPoints = query.get('points') === 'true';
  const showsForecast = query.get('forecast') === 'true';
  const forecast = useModelForecast(reading, showsForecast);

  const styleSwitch = !isScattered && (
    <StyleSwitch
      showsBars={showsBars}
      onChange={(bars) => change({ style: bars ? 'bars' : null })}
    />
  );
  const toolbar = (
    <>
      {(depths.length > 1 || reading.parameter.profiling) && (
        <DepthToolbar
          obsDatasetId={obsDatasetId}
          state={state}
          depths={depths}
          chosen={chosenDepths}
          range={range}
          onChange={(next, nextRange) => choose([...next, ...added], nextRange)}
        />
      )}
      <CompareMenu
        others={readings.filter((one) => !isSameQuantity(one, reading))}
        added={added}
        seriesCount={chosen.length}
        onAdd={(next) => choose([...chosenDepths, ...next], range)}
        showsYears={showsYears}
        onShowYears={(shows) => change({ years: shows ? 'true' : null })}
      />
      {forecast.isOffered && (
        <Button
          variant="chip"
          aria-pressed={showsForecast}
          onClick={() => change({ forecast: showsForecast ? null : 'true' })}
        >
          Forecast
        </Button>
      )}
    </>
  );

  return (
    <Stack
      as="section"
      aria-label="Chart"
      layerStyle="card"
      gap={{ base: 2, md: 3 }}
      px={{ base: 3, md: 5 }}
      pt={{ base: 3, md: 4 }}
      pb={2}
      minW={0}
    >
      <PeriodPicker state={state} sources={sources}>
        {!isMobile && styleSwitch}
        <OptionsMenu
          sources={sources}
          state={state}
          chart={chart}
          showsPoints={showsPoints}
          onShowPoints={(shows) => change({ points: shows ? 'true' : null })}
        >
          {isMobile && styleSwitch}
        </OptionsMenu>
      </PeriodPicker>
      {problem && <Notice>This link’s depth range cannot be used. {problem}</Notice>}

      <TimeSeriesChart
        key={reading.parameter.standard_name}
        title={`${listNames(chosen)} at ${platform.platform_name}`}
        sources={sources}
        state={state}
        last={newestMoment(chosen)}
        heightPx={isMobile || wind || sensors.length > 0 ? 310 : 520}
        toolbar={toolbar}
        note={
          showsForecast &&
          forecast.isOffered && (
            <ForecastNote
              query={forecast.query}
              unit={reading.unit}
              endsNow={followsClock(state.period)}
            />
          )
        }
        column={sensors.length > 0 ? { obsDatasetId, sensors } : undefined}
        aside={rose}
        showsBars={showsBars}
        showsPoints={showsPoints}
        showsOtherYears={showsYears}
        forecasts={forecast.forecasts}
        onShown={onShown}
      />

      {wind && (
        <LoadBoundary name="The wind rose" fallback={null}>
          <RoseSection obsDatasetId={obsDatasetId} state={state} onShown={setRose} {...wind} />
        </LoadBoundary>
      )}
    </Stack>
  );
}
