import type { OutboxMessage } from '@tern/shared/contract';
import { formatAge } from '@tern/shared/domain';
import { useClock } from '@tern/shared/runtime';
import { Box, CopyButton, Flex, Span, Stack, Text, chakra, useCopy } from '@tern/shared/ui';
import { Mail, MessageSquare } from 'lucide-react';
import type { ReactElement } from 'react';

function Code({ code }: { code: string }): ReactElement {
  const { show, ...copier } = useCopy(code);

  return (
    <Flex alignItems="center" gap={4} w="fit-content" p={2} pl={4} bg="tint" borderRadius="control">
      <Span ref={show} textStyle="readingLarge" letterSpacing="0.15em" userSelect="all">
        {code}
      </Span>
      <CopyButton copier={copier} name={code} />
    </Flex>
  );
}

export function MessageCard({ message }: { message: OutboxMessage }): ReactElement {
  const { kind, to, subject, text, code, sent_at } = message;
  const { nowSeconds } = useClock();
  const Icon = kind === 'mail' ? Mail : MessageSquare;

  return (
    <Stack as="li" layerStyle="card" gap={3} p={5}>
      <Box>
        <Flex alignItems="center" gap={2} mb={1.5} textStyle="caption" color="muted">
          <Icon size={16} style={{ flexShrink: 0 }} />
          <Span flex={1} minW={0}>
            To {to}
          </Span>
          <chakra.time dateTime={sent_at} whiteSpace="nowrap">
            {formatAge(Date.parse(sent_at) / 1000, nowSeconds)}
          </chakra.time>
        </Flex>
        <chakra.h2 textStyle="cardTitle">{subject ?? 'Text message'}</chakra.h2>
      </Box>
      {text.split('\n\n').map((paragraph, index) =>
        paragraph === code ? (
          <Code key={index} code={code} />
        ) : (
          <Text key={index} textStyle="small" whiteSpace="pre-line">
            {paragraph}
          </Text>
        ),
      )}
      {kind === 'sms' && code && <Code code={code} />}
    </Stack>
  );
}
