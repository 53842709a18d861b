import {
  obsDatasetSummaryQuery,
  parameterConfigurationsQuery,
  parametersQuery,
} from '@tern/shared/api';
import type { ObsAlert, ObsDatasetSummary } from '@tern/shared/contract';
import { useReadings } from '@tern/shared/platform';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading, Text } from '@tern/shared/ui';
import { Drawer } from '@tern/shared/ui/drawer';
import { useState, type ReactElement } from 'react';
import { AlertForm } from './alert-form';
import { AlertSaved } from './alert-saved';
import { buildChoices } from './choices';

const FAILED = 'The platform could not be loaded';

export interface CreateAlertPanelProps {
  obsDatasetId: number;
  parameterId?: number;
  onClose: () => void;
}

function Steps(props: CreateAlertPanelProps & { summary: ObsDatasetSummary }): ReactElement {
  const { obsDatasetId, parameterId, summary, onClose } = props;
  const { platform } = summary.obs_dataset_platform_assignment;
  const [saved, setSaved] = useState<ObsAlert>();
  const preferences = usePreferences();
  const parameters = useQuery(parametersQuery(platform.platform_id)).data;
  const configurations = useQuery(parameterConfigurationsQuery()).data;
  const {
    all: readings,
    error,
    retry,
  } = useReadings({
    ...platform,
    obs_dataset_id: obsDatasetId,
    platform_event: platform.platform_event?.event ?? null,
  });

  if (saved) {
    return <AlertSaved alert={saved} onAnother={() => setSaved(undefined)} onDone={onClose} />;
  }
  if (!readings || !parameters || !configurations) {
    return error ? <ErrorState title={FAILED} error={error} onRetry={retry} /> : <Loading />;
  }

  return (
    <>
      <Text mt={-3} mb={4} color="muted" overflowWrap="anywhere">
        {summary.platform_name}
      </Text>
      <AlertForm
        obsDatasetId={obsDatasetId}
        choices={buildChoices({ parameters, configurations, readings }, preferences)}
        parameterId={parameterId}
        onSaved={setSaved}
      />
    </>
  );
}

export function CreateAlertPanel(props: CreateAlertPanelProps): ReactElement {
  const { data, error, refetch } = useQuery(obsDatasetSummaryQuery(props.obsDatasetId));

  return (
    <Drawer title="Create an Alert" placement="right" onClose={props.onClose}>
      {data?.[0] && <Steps {...props} summary={data[0]} />}
      {data?.length === 0 && <EmptyState title="Platform not found" />}
      {!data && error && <ErrorState title={FAILED} error={error} onRetry={() => void refetch()} />}
      {!data && !error && <Loading />}
    </Drawer>
  );
}
