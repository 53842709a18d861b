import { parameterConfigurationsQuery, platformWeatherQuery } from '@tern/shared/api';
import type { ParameterConfiguration, Weather } from '@tern/shared/contract';
import { formatAge, zoneName } from '@tern/shared/domain';
import { useClock, usePreferences, useQuery } from '@tern/shared/runtime';
import { ErrorState, Flex, Loading, Notice, Segmented, Stack, Text, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { forecastColumns, type Forecast, type ForecastSpan } from './columns';
import { ForecastTable } from './forecast-table';

const TITLE = 'Weather Forecast';
const SPANS = [
  { value: 'days', label: 'Days' },
  { value: 'hours', label: 'Hours' },
] as const;
const SOURCES: Record<Weather['source'], string> = {
  nws: 'From the National Weather Service',
  demo: 'Simulated forecast',
};

interface OutlookProps {
  forecast: Forecast;
  source: Weather['source'];
  span: ForecastSpan;
  configurations: readonly ParameterConfiguration[];
}

function Outlook({ forecast, source, span, configurations }: OutlookProps): ReactElement {
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const columns = forecastColumns(forecast, span, nowSeconds, timeZone);
  const present = forecast.periods.find(({ end }) => end > nowSeconds);
  const issued = forecast.issued_at && `, issued ${formatAge(forecast.issued_at, nowSeconds)}`;

  return (
    <>
      {forecast.is_stale && (
        <Notice mx={4}>This forecast may be out of date. A newer one could not be fetched.</Notice>
      )}
      {present?.details && (
        <Text px={4} textStyle="small">
          <b>{present.name}:</b> {present.details}
        </Text>
      )}
      {columns.length > 0 ? (
        <ForecastTable key={span} columns={columns} configurations={configurations} />
      ) : (
        <Text px={4} color="muted">
          No data available
        </Text>
      )}
      <Text px={4} textStyle="fine" color="muted">
        {SOURCES[source]}
        {issued}.{' '}
        {span === 'days'
          ? 'Each column has the highest wind and waves, and the day’s high or the night’s low.'
          : `Times in ${zoneName(nowSeconds, timeZone)}.`}{' '}
        Not for navigation.
      </Text>
    </>
  );
}

export function ForecastCard({ platformId }: { platformId: number }): ReactElement {
  const [span, setSpan] = useState<ForecastSpan>('days');
  const weather = useQuery(platformWeatherQuery(platformId));
  const configurations = useQuery(parameterConfigurationsQuery());

  const content = (): ReactElement => {
    if (!weather.data || !configurations.data) {
      const { error, refetch } = weather.data ? configurations : weather;
      if (!error) return <Loading />;

      return (
        <ErrorState
          title="The forecast could not be loaded"
          error={error}
          onRetry={() => void refetch()}
        />
      );
    }

    const { forecast, source } = weather.data;
    return forecast.status === 'available' ? (
      <Outlook
        forecast={forecast}
        source={source}
        span={span}
        configurations={configurations.data}
      />
    ) : (
      <Text px={4} textStyle="small" color="muted">
        {forecast.message}
      </Text>
    );
  };

  return (
    <Stack as="section" aria-label={TITLE} layerStyle="card" gap={3} py={4} minW={0}>
      <Flex alignItems="center" justifyContent="space-between" gap={2} px={4} flexWrap="wrap">
        <chakra.h2 textStyle="cardTitle">{TITLE}</chakra.h2>
        {weather.data?.forecast.status === 'available' && (
          <Segmented label="Forecast by" options={SPANS} value={span} onChange={setSpan} />
        )}
      </Flex>
      {content()}
    </Stack>
  );
}
