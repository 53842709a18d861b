import { datasetQuery } from '@tern/shared/api';
import { useQueries } from '@tern/shared/runtime';
import { Button, Flex, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { describeRecord, type CustomPeriod } from './period';

export interface WholeRecordProps {
  sources: readonly { obsDatasetId: number }[];
  onChange: (period: CustomPeriod) => void;
}

/** A shortcut to all that some platforms have recorded. Until that is known, the date fields serve. */
export function WholeRecord({ sources, onChange }: WholeRecordProps): ReactElement | null {
  const ids = new Set(sources.map(({ obsDatasetId }) => obsDatasetId));
  const calls = useQueries({ queries: [...ids].map((id) => datasetQuery(`obs_${id}`)) });
  const record = describeRecord(
    calls.flatMap(({ data }) => [data?.start_date ?? [], data?.end_date ?? []].flat()),
  );

  if (calls.some(({ isLoading }) => isLoading)) return <Flex h="touch" mt={2} />;
  if (!record) return null;

  return (
    <Flex alignItems="center" justifyContent="space-between" gap={2} minH="touch" mt={2}>
      <Text textStyle="caption" color="muted">
        {record.text}
      </Text>
      <Button variant="chip" data-closes onClick={() => onChange(record.period)}>
        All dates
      </Button>
    </Flex>
  );
}
