import { Box, Flex, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

/** One term of the status strip in a page's header. */
export function StatusFact({
  name,
  children,
}: {
  name: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Box px={{ base: 3.5, md: 5 }} borderLeft="divider" _first={{ borderLeft: 'none' }}>
      <chakra.dt textStyle="eyebrow" color="muted">
        {name}
      </chakra.dt>
      <Flex as="dd" alignItems="center" columnGap={1.5} flexWrap="wrap" fontWeight={700}>
        {children}
      </Flex>
    </Box>
  );
}

export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <Stack as="dl" gap={1.5} textStyle="small">
      {Object.entries(facts).map(([name, value]) => (
        <Flex key={name} justifyContent="space-between" gap={3}>
          <chakra.dt color="muted" flexShrink={0}>
            {name}
          </chakra.dt>
          <chakra.dd fontWeight={600} textAlign="right" overflowWrap="anywhere">
            {value}
          </chakra.dd>
        </Flex>
      ))}
    </Stack>
  );
}
