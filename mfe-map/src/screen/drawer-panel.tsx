import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary, Loading } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { PlatformDrawerProps } from '../drawer/platform-drawer';
import { Panel } from './panel';
import { WHEN_SHORT } from './use-is-compact';

const PlatformDrawer = lazyComponent(
  async () => (await import('../drawer/platform-drawer')).PlatformDrawer,
);

/** A phone held sideways has no room for a title that stays. */
const SCROLLS_WHOLE = {
  [WHEN_SHORT]: { overflowY: 'auto', overscrollBehavior: 'contain' },
} as const;

/** The drawer's frame, which opens at once. Its contents' code may still be on its way. */
export function DrawerPanel(props: PlatformDrawerProps): ReactElement {
  return (
    <Panel
      aria-label="Platform details"
      css={SCROLLS_WHOLE}
      style={{ height: props.isExpanded ? 'calc(100% - 12px)' : undefined }}
    >
      <LoadBoundary
        name="The details"
        fallback={<Loading flex={1} />}
        errorStyle={{ flex: 1, py: 0, mdDown: { '& > div': { display: 'none' } } }}
      >
        <PlatformDrawer {...props} />
      </LoadBoundary>
    </Panel>
  );
}
