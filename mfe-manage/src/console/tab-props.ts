import type { GroupAccess } from '@tern/shared/platform';
import type { Platform } from '@tern/shared/scene';

export interface TabProps {
  /** While it is being tested, its `collectionStatus` asks for the test readings. */
  platform: Platform;
  access: GroupAccess;
}
