import { Stack, chakra } from '@tern/shared/ui';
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
