import type { AnalyticsKind, AnalyticsRange, DailyCounts } from '@tern/shared/contract';
import { keepPreviousData, privateQuery, useQuery } from '@tern/shared/runtime';
import { ErrorState, Loading, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card } from '../console/card';
import { BarChart } from './bar-chart';

export interface CountCardProps {
  kind: AnalyticsKind;
  title: string;
  hint: string;
  obsDatasetId: number;
  range: AnalyticsRange;
}

export function CountCard({
  kind,
  title,
  hint,
  obsDatasetId,
  range,
}: CountCardProps): ReactElement {
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...privateQuery<DailyCounts>(`v1/obs-datasets/${obsDatasetId}/analytics/${kind}`, range),
    placeholderData: keepPreviousData,
  });

  if (!data) {
    return (
      <Card title={title} hint={hint} minH="260px">
        {error ? (
          <ErrorState title="The count could not be loaded" error={error} onRetry={refetch} />
        ) : (
          <Loading flex={1} />
        )}
      </Card>
    );
  }

  return (
    <Card title={title} hint={hint} minH="260px" aria-busy={isPlaceholderData}>
      <Text textStyle="readingLarge" fontSize="36px" opacity={isPlaceholderData ? 0.6 : 1}>
        {data.days.reduce((sum, { count }) => sum + count, 0).toLocaleString('en-US')}
      </Text>
      <BarChart name={title} counts={data} />
    </Card>
  );
}
