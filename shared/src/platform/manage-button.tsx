import type { ObsDataset } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { RouterLink } from '@tern/shared/runtime';
import { Button } from '@tern/shared/ui';
import { Settings } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useGroupAccess } from './use-group-access';

const LABEL = 'Manage Platform';

export interface ManageButtonProps extends ComponentProps<typeof Button> {
  platform: Pick<ObsDataset, 'obs_dataset_id' | 'organization_id'>;
}

/** Leads the owning group's members to the management console. Others see nothing. */
export function ManageButton({ platform, shape, ...rest }: ManageButtonProps): ReactElement | null {
  if (!useGroupAccess(platform.organization_id).canView) return null;

  return (
    <Button asChild shape={shape} px={3} flexShrink={0} {...rest}>
      <RouterLink to={links.manage(platform.obs_dataset_id)} aria-label={LABEL}>
        <Settings size={16} /> {shape !== 'icon' && LABEL}
      </RouterLink>
    </Button>
  );
}
