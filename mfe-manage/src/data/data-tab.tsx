import { links } from '@tern/shared/domain';
import { Grid, Link, Notice, Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { ImportsCard } from './history/imports-card';
import { KeysCard } from './keys/keys-card';
import { UploadCard } from './upload/upload-card';

export function DataTab({ platform, access: { canContribute } }: TabProps): ReactElement {
  const { obs_dataset_id: id, platform_event: event } = platform;
  const deployments = <Link to={links.manage(id, 'deployments')}>mark it as Deployed</Link>;

  return (
    <Stack gap={4}>
      {!canContribute && (
        <Notice>Only the group’s contributors and admins can add data and manage keys.</Notice>
      )}
      {canContribute && event === null && (
        <Notice>
          This platform shows as Inactive until you {deployments}. Its readings count as real
          conditions.
        </Notice>
      )}
      {canContribute && event === 'testing' && (
        <Notice>
          Test readings stay within your group. Before you send real ones, {deployments}.
        </Notice>
      )}
      {canContribute && <UploadCard obsDatasetId={id} />}
      <Grid
        gap={4}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: canContribute ? '3fr 2fr' : '1fr' }}
      >
        <ImportsCard obsDatasetId={id} canUndo={canContribute} />
        {canContribute && <KeysCard obsDatasetId={id} />}
      </Grid>
    </Stack>
  );
}
