import { Notice } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Platform } from './identity';

/** What must be read before a platform's numbers. */
export function PlatformNotices({ platform }: { platform: Platform }): ReactElement {
  return (
    <>
      {!platform.is_public && (
        <Notice>
          Only members of {platform.organization_name} can see this platform until a site admin
          verifies the group.
        </Notice>
      )}
      {platform.obs_dataset_message && (
        <Notice whiteSpace="pre-line">{platform.obs_dataset_message.message}</Notice>
      )}
    </>
  );
}
