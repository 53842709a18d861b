import { qartodConfigurationQuery, qartodOverridesQuery } from '@tern/shared/api';
import { useQuery } from '@tern/shared/runtime';
import { Button, ErrorState, Flex, Loading, Text } from '@tern/shared/ui';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Card } from '../console/card';
import { ChosenReading } from './chosen-reading';
import { LimitsDialog } from './limits/limits-dialog';
import { ReadingStepper } from './reading-stepper';
import type { SensorProps } from './sensor-props';
import { TestResults } from './test-results';

function Tests({
  platform,
  access,
  sensor,
  at,
}: SensorProps & { at: number | undefined }): ReactElement {
  const { name_vocabulary: vocabulary, standard_name: name } = sensor.configuration;
  const [isEditing, setEditing] = useState(false);
  const configuration = useQuery(qartodConfigurationQuery(platform.platform_id));
  const overrides = useQuery(qartodOverridesQuery(platform.platform_id));

  if (!configuration.data || !overrides.data) {
    const error = configuration.error ?? overrides.error;
    const retry = (): void => [configuration, overrides].forEach((call) => void call.refetch());

    return error ? (
      <ErrorState title="The limits could not be loaded" error={error} onRetry={retry} />
    ) : (
      <Loading />
    );
  }

  const limits = configuration.data[vocabulary]?.[name] ?? {};
  const override = overrides.data[name];

  return (
    <>
      <TestResults sensor={sensor} limits={limits} at={at} />
      <Flex alignItems="center" justifyContent="space-between" gap={2}>
        <Text textStyle="caption" color="muted">
          {override ? 'This platform’s own limits.' : 'The default limits.'}
          {!access.canAdminister && ' Admins can change them.'}
        </Text>
        {access.canAdminister && (
          <Button px={3} onClick={() => setEditing(true)}>
            <SlidersHorizontal size={16} /> Change limits
          </Button>
        )}
      </Flex>
      {isEditing && (
        <LimitsDialog
          sensor={sensor}
          limits={limits}
          override={override}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

/** Explains one reading's flag, test by test. */
export function QartodCard(props: SensorProps): ReactElement {
  const at = props.pickedAt ?? props.sensor.reading?.timestamp;

  return (
    <Card title="QARTOD" hint="Choose a reading on the chart to see why it has its flag">
      {at === undefined ? (
        <Text color="muted">No data available</Text>
      ) : (
        <>
          <ChosenReading {...props} at={at} />
          <ReadingStepper {...props} at={at} />
        </>
      )}
      <Tests {...props} at={at} />
    </Card>
  );
}
