import { CollectionStatusBanner } from '@tern/shared/platform';
import type { Platform } from '@tern/shared/scene';
import { Notice } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { TestingNotice } from './testing-notice';

/** What must be read before a platform's numbers. */
export function PlatformNotices({ platform }: { platform: Platform }): ReactElement {
  return (
    <>
      <CollectionStatusBanner />
      {platform.platform_event === 'testing' && !platform.collectionStatus && (
        <TestingNotice platform={platform} />
      )}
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
