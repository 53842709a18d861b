import { Box, Button, CopyButton, Flex, Text, useCopy } from '@tern/shared/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';

export function SourceLink({ label, url }: { label: string; url: string }): ReactElement {
  const { show, ...copier } = useCopy(url);

  return (
    <Flex as="li" alignItems="center" flexWrap="wrap" gap={2} py={3} borderTop="divider">
      <Box flex="1 1 260px" minW={0} overflowWrap="anywhere">
        <Text textStyle="label">{label}</Text>
        <Text ref={show} textStyle="caption" color="muted" userSelect="all">
          {url}
        </Text>
      </Box>
      <CopyButton copier={copier} />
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
