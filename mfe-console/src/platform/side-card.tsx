import { Flex, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export function SideCard({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Stack as="section" aria-label={title} layerStyle="card" gap={3} p={4} minW={0}>
      <chakra.h2 textStyle="cardTitle">{title}</chakra.h2>
      {children}
    </Stack>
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
