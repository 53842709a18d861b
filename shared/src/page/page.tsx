import { Flex, Link, Span, Stack, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';

/** The margins of a page that the shell does not pad. The right one leaves room for the Support tab. */
export function Page(props: HTMLChakraProps<'div'>): ReactElement {
  return (
    <Stack
      gap={3}
      maxW="1600px"
      pt={4}
      pb={5}
      pl={{ base: 4, md: 8 }}
      pr={{ base: 4, md: 11 }}
      {...props}
    />
  );
}

export function PageTitle(props: HTMLChakraProps<'h1'>): ReactElement {
  return <chakra.h1 textStyle="pageTitle" overflowWrap="anywhere" {...props} />;
}

export function Breadcrumb({
  parents,
  current,
}: {
  parents: readonly { label: string; to: string }[];
  current: string;
}): ReactElement {
  return (
    <nav aria-label="Breadcrumb">
      <Flex
        as="ol"
        columnGap={1.5}
        flexWrap="wrap"
        textStyle="caption"
        color="muted"
        css={{ '& :is(li, a)': { overflowWrap: 'anywhere' } }}
      >
        {parents.map(({ label, to }) => (
          <Flex as="li" key={to} alignItems="center" gap={1.5}>
            <Link to={to} py={3} my={-3}>
              {label}
            </Link>
            <ChevronRight size={14} />
          </Flex>
        ))}
        <Span as="li" aria-current="page">
          {current}
        </Span>
      </Flex>
    </nav>
  );
}
