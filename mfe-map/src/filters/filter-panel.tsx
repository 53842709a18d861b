import { lazyComponent, offerFocus } from '@tern/shared/runtime';
import { Button, Flex, LoadBoundary, Loading, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Panel } from '../screen/panel';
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
      data-covers-map
      w={{ base: 'full', md: `${widthPx}px` }}
      h={{ base: 'calc(100% - 12px)', md: 'full' }}
    >
      <Flex
        alignItems="center"
        justifyContent="space-between"
        py={2}
        pl={5}
        pr={3}
        borderBottom="divider"
      >
        <chakra.h2 ref={heading} tabIndex={-1} textStyle="section" outline="none">
          Filters
        </chakra.h2>
        <Button variant="ghost" shape="icon" aria-label="Close" onClick={close}>
          <X size={20} />
        </Button>
      </Flex>

      <LoadBoundary name="The filters" fallback={<Loading flex={1} />} errorStyle={{ flex: 1 }}>
        <FilterDrawer {...props} />
      </LoadBoundary>
    </Panel>
  );
}
