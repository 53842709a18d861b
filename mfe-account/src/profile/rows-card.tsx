import { Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card, type CardProps } from '../card';

/** A card of rows that bring their own dividers and padding. */
export function RowsCard({ children, ...card }: CardProps): ReactElement {
  return (
    <Card {...card} gap={3} pb={{ base: 2, md: 2 }}>
      <Stack>{children}</Stack>
    </Card>
  );
}
