import { formatAge, type Unit } from '@tern/shared/domain';
import { useClock } from '@tern/shared/runtime';
import { Button, Flex, Notice, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { describeModelError } from './model-error';
import type { ModelForecast } from './use-model-forecast';

export interface ForecastNoteProps {
  query: ModelForecast['query'];
  unit: Unit;
  /** A forecast continues only a chart that ends now. */
  endsNow: boolean;
}

/** Says what the dashed line is, and how far to trust it. */
export function ForecastNote({ query, unit, endsNow }: ForecastNoteProps): ReactElement | null {
  const { nowSeconds } = useClock();
  const { data, error, refetch } = query;

  if (!data) {
    return (
      error && (
        <Flex role="alert" alignItems="center" gap={2} textStyle="small" color="fail">
          The forecast could not be loaded
          <Button variant="ghost" color="primary" px={2} onClick={() => void refetch()}>
            Retry
          </Button>
        </Flex>
      )
    );
  }
  if (data.status !== 'available' || data.issued_at === null) {
    return <Notice>There is no forecast for this position at present.</Notice>;
  }

  const age = formatAge(data.issued_at, nowSeconds);
  const kind = data.simulated ? 'a simulated forecast' : 'the lake model’s forecast';

  return (
    <>
      {data.is_old && <Notice>This forecast is old: the model last ran {age}.</Notice>}
      <Text
        role="note"
        aria-label="Forecast"
        mb={2}
        px={3}
        py={2}
        bg="tint"
        borderRadius="control"
        textStyle="small"
      >
        <b>{describeModelError(data.error, unit)}</b>{' '}
        {endsNow
          ? `The dashed line is ${kind} for this position, run ${age}. Expect larger errors days ahead.`
          : 'Choose a period that ends now to see the forecast.'}
      </Text>
    </>
  );
}
