import { membershipsQuery, useUser } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Link, Notice } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ownGroupIds } from './own-groups';

/** Leads those who may see a platform's test readings to them. */
export function TestingNotice({ platform }: { platform: Platform }): ReactElement | null {
  const user = useUser();
  const { data = [] } = useQuery({ ...membershipsQuery(), enabled: user !== undefined });
  if (user?.role !== 'admin' && !ownGroupIds(data).includes(platform.organization_id)) return null;

  return (
    <Notice>
      Only members of {platform.organization_name} can see what this platform sends during its test.{' '}
      <Link to={links.platform(platform.obs_dataset_id, { collectionStatus: 'testing' })}>
        Show the test readings
      </Link>
    </Notice>
  );
}
