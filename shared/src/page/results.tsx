import { Box, EmptyState, Flex, Link, Stack, Text, chakra } from '@tern/shared/ui';
import { ChevronRight, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Pager } from './pager';
import type { PageOf } from './paging';
import type { QueryChange } from './use-address-state';

export interface ResultsProps<Item> {
  page: PageOf<Item>;
  onChange: (change: QueryChange) => void;
  /** What to try when nothing is found. */
  advice: ReactNode;
  /** Stands beside the count. */
  controls?: ReactNode;
  /** What a control has opened. */
  panel?: ReactNode;
  /** The next results are on their way. */
  isStale: boolean;
  children: (item: Item) => ReactElement;
}

/** A count, one page of `Result`s, and the pager. */
export function Results<Item>({
  page,
  onChange,
  advice,
  controls,
  panel,
  isStale,
  children,
}: ResultsProps<Item>): ReactElement {
  const { total } = page;

  return (
    <Stack gap={3} minW={0}>
      <Flex alignItems="center" gap={2} minH={controls || total > 0 ? 'control' : undefined}>
        <Text role="status" fontWeight={700} flex={1} whiteSpace="nowrap">
          {total > 0 && `${total} ${total === 1 ? 'Result' : 'Results'}`}
        </Text>
        {controls}
      </Flex>
      {panel}

      {total === 0 ? (
        <EmptyState role="status" layerStyle="card" icon={<SearchX />} title="No results" py={16}>
          <Text color="muted">{advice}</Text>
        </EmptyState>
      ) : (
        <>
          <Stack
            as="ul"
            aria-label="Results"
            aria-busy={isStale}
            layerStyle="card"
            overflow="hidden"
            transition="opacity 150ms 250ms"
            opacity={isStale ? 0.55 : 1}
          >
            {page.items.map(children)}
          </Stack>
          <Pager page={page} onChange={onChange} />
        </>
      )}
    </Stack>
  );
}

export interface ResultProps {
  to: string;
  icon: LucideIcon;
  eyebrow: string;
  title: string;
  /** A button at the row's end. */
  action?: ReactNode;
  children: ReactNode;
}

/** The title's link covers the whole row. */
export function Result({
  to,
  icon: Icon,
  eyebrow,
  title,
  action,
  children,
}: ResultProps): ReactElement {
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
      <Flex
        hideBelow="md"
        alignSelf="start"
        alignItems="center"
        justifyContent="center"
        flexShrink={0}
        boxSize={10}
        mr={1}
        bg="tint"
        color="primary"
        borderRadius="control"
      >
        <Icon size={20} />
      </Flex>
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
