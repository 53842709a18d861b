import { Box, Text, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';

export interface ChoiceProps {
  title: string;
  detail: string;
  /** Stands at the row's far end. */
  children: ReactNode;
  disabled?: boolean;
  onChoose: () => void;
}

/** One row of either step. */
export function Choice({ title, detail, children, disabled, onChoose }: ChoiceProps): ReactElement {
  return (
    <chakra.li borderTop="divider">
      <chakra.button
        type="button"
        disabled={disabled}
        onClick={onChoose}
        display="flex"
        alignItems="center"
        gap={3}
        w="full"
        p={2}
        textAlign="left"
        textStyle="caption"
        cursor="pointer"
        outlineOffset="-2px"
        _hover={{ bg: 'tint' }}
        _disabled={{ color: 'muted', bg: 'none', cursor: 'default' }}
      >
        <Box as="span" flex={1} minW={0} overflowWrap="anywhere">
          <Text as="span" display="block" textStyle="label">
            {title}
          </Text>{' '}
          <Text as="span" color="muted">
            {detail}
          </Text>
        </Box>
        {children}
      </chakra.button>
    </chakra.li>
  );
}
