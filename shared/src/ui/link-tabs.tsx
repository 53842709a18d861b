import { useEffect, useRef, type ReactElement } from 'react';
import { Flex, Link, Span } from './elements';

export interface LinkTab {
  label: string;
  to: string;
  isCurrent: boolean;
  count?: number;
}

/** On a phone the current tab may lie past the edge. Only the strip scrolls, never the page. */
function revealCurrent(strip: HTMLElement | null): void {
  const tab = strip?.querySelector<HTMLElement>('[aria-current]');

  if (strip && tab) strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
}

/** Tabs that are addresses, so that each can be shared and Back undoes it. */
export function LinkTabs({
  label,
  tabs,
}: {
  label: string;
  tabs: readonly LinkTab[];
}): ReactElement {
  const strip = useRef<HTMLDivElement>(null);
  const current = tabs.find((tab) => tab.isCurrent)?.label;

  useEffect(() => revealCurrent(strip.current), [current]);
  return (
    <Flex
      ref={strip}
      as="nav"
      aria-label={label}
      columnGap={{ base: 3, md: 7 }}
      position="relative"
      overflowX="auto"
      boxShadow="inset 0 -1px var(--tern-colors-divider)"
    >
      {tabs.map((tab) => (
        <Link
          key={tab.label}
          to={tab.to}
          variant="plain"
          aria-current={tab.isCurrent ? 'page' : undefined}
          display="flex"
          alignItems="center"
          justifyContent="center"
          flexShrink={0}
          gap={{ base: 1, md: 2 }}
          minW="touch"
          h="touch"
          outlineOffset="-2px"
          color="muted"
          fontSize={{ base: '14px', md: '15px' }}
          fontWeight={600}
          borderBottom="3px solid transparent"
          _hover={{ color: 'ink' }}
          _currentPage={{ color: 'ink', fontWeight: 700, borderColor: 'accent' }}
        >
          {tab.label}{' '}
          {tab.count !== undefined && (
            <Span
              px={{ base: 1.5, md: 2 }}
              py="1px"
              bg="well"
              borderRadius="full"
              textStyle="fine"
              fontWeight={700}
            >
              {tab.count}
            </Span>
          )}
        </Link>
      ))}
    </Flex>
  );
}
