import type { ObsDatasetSummary } from '@tern/shared/contract';
import { OwnerMessage } from '@tern/shared/platform';
import type { UseQueryResult } from '@tern/shared/runtime';
import { Button, Flex, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** The owner's message may say that a reading is wrong, so a failure to fetch it is told too. */
export function OwnerNote({
  call,
}: {
  call: UseQueryResult<ObsDatasetSummary[]>;
}): ReactElement | null {
  const summary = call.data?.[0];

  if (summary?.obs_dataset_message)
    return (
      <OwnerMessage owner={summary.organization_name} text={summary.obs_dataset_message.message} />
    );
  if (call.data || !call.error) return null;

  return (
    <Flex role="alert" layerStyle="tile" alignItems="center" gap={3} px={3} py={2}>
      <Text flex={1} textStyle="small">
        The owner’s details could not be loaded. There may be a message about these readings.
      </Text>
      <Button aria-label="Retry the owner’s details" onClick={() => void call.refetch()}>
        Retry
      </Button>
    </Flex>
  );
}
