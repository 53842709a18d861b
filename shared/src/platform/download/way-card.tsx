import { Flex, Stack, Text, chakra } from '@tern/shared/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface WayCardProps {
  icon: LucideIcon;
  title: string;
  text: string;
  /** Stands at the foot, with its button last. */
  children: ReactNode;
}

/** One way to get a platform's data. */
export function WayCard({ icon: Icon, title, text, children }: WayCardProps): ReactElement {
  return (
    <Stack layerStyle="card" bg="paper" p={4} gap={2} minW={0}>
      <Flex alignItems="center" gap={2.5}>
        <Flex p={2} borderRadius="full" bg="tint" color="primary">
          <Icon size={18} />
        </Flex>
        <chakra.h3 textStyle="cardTitle">{title}</chakra.h3>
      </Flex>
      <Text textStyle="small" color="muted">
        {text}
      </Text>
      <Stack mt="auto" pt={1} gap={2}>
        {children}
      </Stack>
    </Stack>
  );
}
