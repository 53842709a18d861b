import type { GroupAccess, Platform } from '@tern/shared/platform';

export interface TabProps {
  /** While it is being tested, its `collectionStatus` asks for the test readings. */
  platform: Platform;
  access: GroupAccess;
}
