import { parameterMessagesQuery } from '@tern/shared/api';
import { callApi, useQuery } from '@tern/shared/runtime';
import { ErrorState, Loading } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card } from '../console/card';
import { MessageCard } from '../console/message-card';
import type { SensorProps } from './sensor-props';

const TITLE = 'Parameter Message';

export function ParameterMessageCard({ sensor, access }: SensorProps): ReactElement {
  const { parameter_id: id } = sensor.parameter;
  const { data, error, refetch } = useQuery(parameterMessagesQuery(id));

  if (!data) {
    return (
      <Card title={TITLE}>
        {error ? (
          <ErrorState title="The message could not be loaded" error={error} onRetry={refetch} />
        ) : (
          <Loading />
        )}
      </Card>
    );
  }

  const [newest] = data;
  const path = `v1/parameters/${id}/messages`;
  const remove = async (): Promise<unknown> =>
    newest && callApi('DELETE', `${path}/${newest.parameter_message_id}`);
  // The new one goes first, so that a failure leaves the public with one of the two.
  const replace = (message: string): Promise<unknown> =>
    callApi('POST', path, { body: { message } }).then(remove);

  return (
    <MessageCard
      title={TITLE}
      hint="Shown on the platform page and beside this parameter’s chart"
      message={newest?.message}
      canEdit={access.canContribute}
      onSave={replace}
      onDelete={remove}
    />
  );
}
