import { Box, Button, Flex, Text, notify } from '@tern/shared/ui';
import { Check, Copy, ExternalLink } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';

const COPIED_MS = 3000;

export function SourceLink({ label, url }: { label: string; url: string }): ReactElement {
  const [copies, setCopies] = useState(0);
  const isCopied = copies > 0;

  useEffect(() => {
    if (copies === 0) return;

    const timer = setTimeout(() => setCopies(0), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copies]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopies((count) => count + 1);
    } catch {
      notify.error('The browser did not allow copying. Select the address instead.');
    }
  }

  return (
    <Flex as="li" alignItems="center" flexWrap="wrap" gap={2} py={3} borderTop="divider">
      <Box flex="1 1 260px" minW={0} overflowWrap="anywhere">
        <Text textStyle="label">{label}</Text>
        <Text textStyle="caption" color="muted" userSelect="all">
          {url}
        </Text>
      </Box>
      <Button w="100px" aria-live="polite" onClick={() => void copy()}>
        {isCopied ? <Check size={16} /> : <Copy size={16} />} {isCopied ? 'Copied' : 'Copy'}
      </Button>
      <Button asChild>
        <a
          href={url}
          target="_blank"
          rel="noopener noreferrer nofollow"
          aria-label={`Open ${label}`}
        >
          <ExternalLink size={16} /> Open
        </a>
      </Button>
    </Flex>
  );
}
