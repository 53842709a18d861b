import { withQuery } from '@tern/shared/domain';
import { useSearchParams } from '@tern/shared/runtime';
import { Flex, Link, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Tab } from './tabs';

const MOST_COUNTED_ON_PHONE = 2;

/** Each tab starts afresh, with its own default filters. The view and the compare tray stay. */
export function ListTabs({ tabs, current }: { tabs: readonly Tab[]; current: Tab }): ReactElement {
  const [query] = useSearchParams();
  const kept = withQuery('', { view: query.get('view'), compare: query.get('compare') });

  return (
    <Flex as="nav" aria-label="Lists" columnGap={{ base: 4, md: 7 }} overflowX="auto" mb="-1px">
      {tabs.map((tab) => (
        <Link
          key={tab.key}
          to={`${kept}#${tab.key}`}
          variant="plain"
          aria-current={tab === current ? 'page' : undefined}
          display="flex"
          alignItems="center"
          flexShrink={0}
          gap={2}
          outlineOffset="-2px"
          h={{ base: 'touch', md: 10 }}
          color="muted"
          fontWeight={600}
          borderBottom="3px solid transparent"
          _hover={{ color: 'ink' }}
          _currentPage={{ color: 'ink', fontWeight: 700, borderColor: 'accent' }}
        >
          {tab.label}{' '}
          <Span
            hideBelow={tabs.length > MOST_COUNTED_ON_PHONE ? 'md' : undefined}
            px={2}
            py="1px"
            bg="well"
            borderRadius="full"
            textStyle="fine"
            fontWeight={700}
          >
            {tab.platforms.length}
          </Span>
        </Link>
      ))}
    </Flex>
  );
}
