import { qartodResultsQuery } from '@tern/shared/api';
import type { QartodLimits } from '@tern/shared/contract';
import { FLAG, type Flag } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { Box, ErrorState, Flex, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { FlagLabel } from '../console/flag-label';
import { describeLimits, testsOf } from './limits/limits';
import type { Sensor } from './use-sensors';

function Row({
  name,
  flag,
  children,
}: {
  name: string;
  flag?: Flag;
  children: string;
}): ReactElement {
  return (
    <chakra.li py={2} borderTop="divider" _first={{ borderTop: 'none' }}>
      <Flex alignItems="center" justifyContent="space-between" gap={3} textStyle="small">
        <Text fontWeight={700}>{name}</Text>
        {flag && <FlagLabel flag={flag} />}
      </Flex>
      <Text textStyle="caption" color="muted" overflowWrap="anywhere">
        {children}
      </Text>
    </chakra.li>
  );
}

export interface TestResultsProps {
  sensor: Sensor;
  limits: QartodLimits;
  /** Without a reading's time, it shows the limits alone. */
  at: number | undefined;
}

export function TestResults({ sensor, limits, at }: TestResultsProps): ReactElement {
  const { data, error, refetch } = useQuery({
    ...qartodResultsQuery(sensor.parameter.parameter_id, at ?? 0),
    enabled: at !== undefined,
  });
  if (!data && error)
    return <ErrorState title="The results could not be loaded" error={error} onRetry={refetch} />;

  const marked = data?.find(({ test }) => test === 'manual_quality_flag');

  return (
    <Box as="ul" aria-label="Tests" aria-busy={!data && at !== undefined}>
      {marked && (
        <Row name="Marked as bad" flag={FLAG.fail}>
          {marked.reason ?? ''}
        </Row>
      )}
      {testsOf(sensor).map((test) => {
        const found = data?.find((one) => one.test === `${test.key}_quality_flag`);

        return (
          <Row key={test.key} name={test.name} flag={found?.result}>
            {[describeLimits(test, limits, sensor.unit), found?.reason].filter(Boolean).join(' ')}
          </Row>
        );
      })}
    </Box>
  );
}
