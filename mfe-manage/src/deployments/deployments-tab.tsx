import { Grid } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { DeploymentCard } from './deployment-card';
import { HistoryCard } from './history-card';

export function DeploymentsTab(props: TabProps): ReactElement {
  return (
    <Grid
      gridTemplateColumns={{ base: '100%', lg: '340px minmax(0, 1fr)' }}
      alignItems="start"
      gap={4}
    >
      <DeploymentCard {...props} />
      <HistoryCard {...props} />
    </Grid>
  );
}
