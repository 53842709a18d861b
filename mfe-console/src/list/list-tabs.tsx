import { Flex, Link, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Tab } from './use-tabs';

/** Each tab starts afresh, with its own default filters. */
export function ListTabs({ tabs, current }: { tabs: readonly Tab[]; current: Tab }): ReactElement {
  return (
    <Flex as="nav" aria-label="Lists" columnGap={{ base: 4, md: 7 }} flexWrap="wrap" mb="-1px">
      {tabs.map((tab) => (
        <Link
          key={tab.key}
          to={`#${tab.key}`}
          variant="plain"
          aria-current={tab === current ? 'page' : undefined}
          display="flex"
          alignItems="center"
          gap={2}
          h={{ base: 'touch', md: 10 }}
          color="muted"
          fontWeight={600}
          borderBottom="3px solid transparent"
          _hover={{ color: 'ink' }}
          _currentPage={{ color: 'ink', fontWeight: 700, borderColor: 'accent' }}
        >
          {tab.label}{' '}
          <Span px={2} py="1px" bg="well" borderRadius="full" textStyle="fine" fontWeight={700}>
            {tab.platforms.length}
          </Span>
        </Link>
      ))}
    </Flex>
  );
}
