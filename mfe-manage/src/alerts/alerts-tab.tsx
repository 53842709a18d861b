import { parametersQuery } from '@tern/shared/api';
import type { HealthAlerts } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { privateQuery, useQuery } from '@tern/shared/runtime';
import { ErrorState, Grid, Link, Loading, Notice, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { ChecksCard } from './checks-card';
import { DeliveryCard } from './delivery-card';

export function AlertsTab({ platform }: TabProps): ReactElement {
  const path = `v1/obs-datasets/${platform.obs_dataset_id}/health-alerts`;
  const { data: saved, error, refetch } = useQuery(privateQuery<HealthAlerts>(path));
  const { data: parameters } = useQuery(parametersQuery(platform.platform_id));
  const hasBattery = parameters?.some((one) => one.standard_name === 'battery_voltage') ?? true;

  if (!saved) {
    return error ? (
      <ErrorState title="Your alerts could not be loaded" error={error} onRetry={refetch} />
    ) : (
      <Loading minH="40vh" />
    );
  }

  return (
    <>
      <chakra.h2 textStyle="title">Health Alerts</chakra.h2>
      {platform.platform_event !== 'activated' && (
        <Notice>
          No health alerts are sent until this platform is marked as Deployed under{' '}
          <Link to={links.manage(platform.obs_dataset_id, 'deployments')}>Deployments</Link>.
        </Notice>
      )}
      <Grid
        gap={4}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' }}
      >
        <ChecksCard platform={platform} path={path} saved={saved} hasBattery={hasBattery} />
        <DeliveryCard />
      </Grid>
    </>
  );
}
