import { Box, Button, Flex, Text, chakra, notify } from '@tern/shared/ui';
import { Copy } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import type { Command } from './commands';

export function CopyBlock({ title, note, text }: Command): ReactElement {
  const block = useRef<HTMLPreElement>(null);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      notify.success('Copied');
    } catch {
      if (block.current) getSelection()?.selectAllChildren(block.current);
      notify.error('The browser refused to copy. The text is selected, so copy it yourself.');
    }
  };

  return (
    <Box role="group" aria-label={title} mt={4}>
      <Flex alignItems="end" justifyContent="space-between" gap={3} mb={1.5}>
        <Box>
          <Text textStyle="label">{title}</Text>
          <Text textStyle="caption" color="muted">
            {note}
          </Text>
        </Box>
        <Button onClick={() => void copy()}>
          <Copy size={16} /> Copy
        </Button>
      </Flex>
      <chakra.pre
        ref={block}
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
