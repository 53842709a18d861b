import { Flex, Stack, Text } from '@tern/shared/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface Mark {
  icon: LucideIcon;
  color: string;
  bg: string;
  /** What the icon says that the words do not. */
  label?: string;
}

/** One notification: an icon, a title and the lines beneath it. */
export function Summary({
  mark: { icon: Icon, label, ...colors },
  title,
  children,
}: {
  mark: Mark;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Flex gap={3} flex={1} minW={0}>
      <Flex
        boxSize={9}
        flexShrink={0}
        alignItems="center"
        justifyContent="center"
        borderRadius="full"
        {...colors}
      >
        <Icon size={18} {...(label && { role: 'img', 'aria-label': label })} />
      </Flex>
      <Stack gap={1} minW={0} textStyle="small" overflowWrap="anywhere">
        <Text textStyle="body" fontWeight={700} lineHeight={1.3}>
          {title}
        </Text>
        {children}
      </Stack>
    </Flex>
  );
}
