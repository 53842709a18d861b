import { Box, Flex, Text } from '@tern/shared/ui';
import { MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';

/** What a platform's owner says about it. It must not look like a weather warning. */
export function OwnerMessage({ owner, text }: { owner: string; text: string }): ReactElement {
  return (
    <Flex role="note" gap={2.5} px={3} py={2} bg="tint" borderRadius="control">
      <Box asChild flexShrink={0} mt={0.5} color="primary">
        <MessageSquareText size={16} />
      </Box>
      <Box minW={0} overflowWrap="anywhere">
        <Text textStyle="caption" fontWeight={700}>
          From {owner}
        </Text>
        <Text textStyle="small" whiteSpace="pre-line">
          {text}
        </Text>
      </Box>
    </Flex>
  );
}
