import { Flex, Span, chakra } from '@tern/shared/ui';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

const LABELS = ['Details', 'Verification', 'Confirmation'];

/** `current` is from 0. */
export function Steps({ current }: { current: number }): ReactElement {
  return (
    <Flex as="ol" aria-label="Steps" gap={2}>
      {LABELS.map((label, index) => (
        <chakra.li
          key={label}
          aria-current={index === current ? 'step' : undefined}
          display="flex"
          alignItems="center"
          flex={1}
          gap={1}
          pt={2}
          borderTop="4px solid"
          borderColor={index < current ? 'ink' : index === current ? 'accent' : 'divider'}
          color={index > current ? 'muted' : 'ink'}
          textStyle="caption"
          fontWeight={700}
        >
          {index < current ? <Check size={14} /> : <Span>{index + 1}.</Span>} {label}
        </chakra.li>
      ))}
    </Flex>
  );
}
