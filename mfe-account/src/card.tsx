import { Stack, Text, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { useId, type ReactElement, type ReactNode } from 'react';

export interface CardProps extends HTMLChakraProps<'div'> {
  title: string;
  note?: ReactNode;
}

export function Card({ title, note, children, ...rest }: CardProps): ReactElement {
  const id = useId();

  return (
    <Stack
      as="section"
      aria-labelledby={id}
      layerStyle="card"
      gap={4}
      minW={0}
      p={{ base: 4, md: 5 }}
      {...rest}
    >
      <div>
        <chakra.h2 id={id} textStyle="cardTitle">
          {title}
        </chakra.h2>
        {note && (
          <Text textStyle="small" color="muted" mt={1}>
            {note}
          </Text>
        )}
      </div>
      {children}
    </Stack>
  );
}

/** A wide column and a narrow one, which goes under it where there is no room. */
export const Columns = chakra('div', {
  base: {
    display: 'grid',
    gap: 4,
    alignItems: 'start',
    gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(280px, 32%)' },
  },
});
