import { Stack, Text, chakra } from '@tern/shared/ui';
import { useId, type ReactElement, type ReactNode } from 'react';

interface CardProps {
  title: string;
  note?: ReactNode;
  children?: ReactNode;
}

export function Card({ title, note, children }: CardProps): ReactElement {
  const id = useId();

  return (
    <Stack as="section" aria-labelledby={id} layerStyle="card" minW={0} px={5} pt={4} pb={2}>
      <chakra.h2 id={id} textStyle="cardTitle" mt={1}>
        {title}
      </chakra.h2>
      {note && (
        <Text textStyle="caption" color="muted" mt={1}>
          {note}
        </Text>
      )}
      <Stack mt={3}>{children}</Stack>
    </Stack>
  );
}
