import { outboxQuery } from '@tern/shared/api';
import type { OutboxMessage } from '@tern/shared/contract';
import { ApiError, usePageTitle, useQuery } from '@tern/shared/runtime';
import { EmptyState, NotFoundPage, Notice, Stack, Text, chakra } from '@tern/shared/ui';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { Waiting } from '../waiting';
import { MessageCard } from './message-card';

const REFRESH_MS = 2000;

function isRefusal(error: Error | null): boolean {
  return error instanceof ApiError && error.status === 404;
}

function Outbox({
  messages,
  isStale,
}: {
  messages: OutboxMessage[];
  isStale: boolean;
}): ReactElement {
  usePageTitle('Outbox');

  return (
    <Stack gap={4} maxW="720px" mx="auto" p={{ base: 4, md: 0 }}>
      <Stack gap={2}>
        <chakra.h1 textStyle="pageTitle">Outbox</chakra.h1>
        <Text color="muted">
          Mail and texts that this demo would have sent, newest first. Only this computer can see
          them.
        </Text>
      </Stack>
      {isStale && <Notice>The server is not answering, so new messages may be missing.</Notice>}

      {messages.length > 0 ? (
        <Stack as="ul" aria-label="Messages" gap={3}>
          {messages.map((message) => (
            <MessageCard key={message.id} message={message} />
          ))}
        </Stack>
      ) : (
        <EmptyState layerStyle="card" icon={<Inbox />} title="No messages yet">
          <Text color="muted">Sign up with any address, and its code will appear here.</Text>
        </EmptyState>
      )}
    </Stack>
  );
}

/** The server decides who may see it, and to anyone else there is no such page. */
export function OutboxPage(): ReactElement {
  const { data, error, refetch } = useQuery({
    ...outboxQuery(),
    refetchInterval: ({ state }) => !isRefusal(state.error) && REFRESH_MS,
    // People come back to this tab for the code that they have just asked for in another.
    refetchOnWindowFocus: true,
  });

  if (isRefusal(error)) return <NotFoundPage />;
  if (data) return <Outbox messages={data} isStale={error !== null} />;

  return <Waiting what="The outbox" query={{ error, refetch }} isBare />;
}
