import { Box, EmptyState, Flex, Link, Stack, Text, chakra } from '@tern/shared/ui';
import { ChevronRight, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Pager } from './pager';
import type { PageOf } from './paging';
import type { QueryChange } from './use-address-state';

export interface ResultsProps<Item> {
  page: PageOf<Item>;
  onChange: (change: QueryChange) => void;
  /** What to try when nothing is found. */
  advice: ReactNode;
  children: (item: Item) => ReactElement;
}

/** A count, one page of `Result`s, and the pager. */
export function Results<Item>({
  page,
  onChange,
  advice,
  children,
}: ResultsProps<Item>): ReactElement {
  if (page.total === 0) {
    return (
      <EmptyState role="status" layerStyle="card" icon={<SearchX />} title="No results" py={16}>
        <Text color="muted">{advice}</Text>
      </EmptyState>
    );
  }

  return (
    <>
      <Text role="status" fontWeight={700} mt={1}>
        {page.total} {page.total === 1 ? 'Result' : 'Results'}
      </Text>
      <Stack as="ul" aria-label="Results" layerStyle="card" overflow="hidden">
        {page.items.map(children)}
      </Stack>
      <Pager page={page} onChange={onChange} />
    </>
  );
}

export interface ResultProps {
  to: string;
  eyebrow: string;
  title: string;
  /** A button at the row's end. */
  action?: ReactNode;
  children: ReactNode;
}

/** The title's link covers the whole row. */
export function Result({ to, eyebrow, title, action, children }: ResultProps): ReactElement {
  return (
    <Flex
      as="li"
      position="relative"
      alignItems="center"
      gap={3}
      px={{ base: 4, md: 5 }}
      py={3.5}
      borderTop="divider"
      _first={{ borderTop: 'none' }}
      _hover={{ bg: 'tint' }}
    >
      <Stack flex={1} minW={0} gap={0.5} overflowWrap="anywhere">
        <Text textStyle="eyebrow" color="muted">
          {eyebrow}
        </Text>
        <chakra.h2 textStyle="cardTitle">
          <Link to={to} variant="plain" _after={{ content: '""', position: 'absolute', inset: 0 }}>
            {title}
          </Link>
        </chakra.h2>
        {children}
      </Stack>
      {action && <Box position="relative">{action}</Box>}
      <Box asChild color="muted" flexShrink={0}>
        <ChevronRight size={18} />
      </Box>
    </Flex>
  );
}
