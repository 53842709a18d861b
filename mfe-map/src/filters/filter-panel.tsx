import { lazyComponent, offerFocus } from '@tern/shared/runtime';
import { LoadBoundary, Loading } from '@tern/shared/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { Panel } from '../screen/panel';
import { PanelHead } from '../screen/panel-head';
import type { FilterDrawerProps } from './filter-drawer';

const FilterDrawer = lazyComponent(async () => (await import('./filter-drawer')).FilterDrawer);

/** The drawer's frame, which opens at once. Its contents' code is fetched on first use. */
export function FilterPanel(props: FilterDrawerProps): ReactElement {
  const { widthPx, close } = props.drawer;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => offerFocus(heading.current), []);

  return (
    <Panel
      aria-label="Filters"
      w={{ base: 'full', md: `${widthPx}px` }}
      h={{ base: 'calc(100% - 12px)', md: 'full' }}
    >
      <PanelHead
        heading="Filters"
        headingRef={heading}
        onClose={close}
        pl={5}
        pr={3}
        borderBottom="divider"
      />

      <LoadBoundary name="The filters" fallback={<Loading flex={1} />} errorStyle={{ flex: 1 }}>
        <FilterDrawer {...props} />
      </LoadBoundary>
    </Panel>
  );
}
