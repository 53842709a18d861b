import { Box, CopyButton, Flex, Text, chakra, useCopy } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Command } from './commands';

export function CopyBlock({ title, note, text }: Command): ReactElement {
  const { show, ...copier } = useCopy(text);

  return (
    <Box role="group" aria-label={title} mt={4}>
      <Flex alignItems="end" justifyContent="space-between" gap={3} mb={1.5}>
        <Box>
          <Text textStyle="label">{title}</Text>
          <Text textStyle="caption" color="muted">
            {note}
          </Text>
        </Box>
        <CopyButton copier={copier} />
      </Flex>
      <chakra.pre
        ref={show}
        p={3}
        bg="ink"
        color="card"
        borderRadius="control"
        textStyle="caption"
        whiteSpace="pre-wrap"
      >
        <code>{text}</code>
      </chakra.pre>
    </Box>
  );
}
