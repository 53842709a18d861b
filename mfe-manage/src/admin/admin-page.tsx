import { feedsQuery } from '@tern/shared/api';
import type { FeedStatus } from '@tern/shared/contract';
import { formatAge } from '@tern/shared/domain';
import { useClock, usePageTitle, useQuery } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading, Notice, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

function FeedCard({ feed }: { feed: FeedStatus }): ReactElement {
  const { nowSeconds } = useClock();
  const age = (time: string | null): string =>
    time ? formatAge(Date.parse(time) / 1000, nowSeconds) : 'never';

  return (
    <Stack layerStyle="card" gap={2} p={4}>
      <chakra.h3 textStyle="eyebrow">{feed.name}</chakra.h3>
      <Text>
        Last success: {age(feed.last_success)}. Back-fill steps left: {feed.pending}.
      </Text>
      {feed.last_error && (
        <Notice>
          Last error, {age(feed.last_error_at)}: {feed.last_error}
        </Notice>
      )}
    </Stack>
  );
}

function Feeds(): ReactElement | ReactElement[] {
  const { data, error, refetch } = useQuery(feedsQuery());

  if (data?.length === 0) return <EmptyState title="This site polls no feeds" />;
  if (data) return data.map((feed) => <FeedCard key={feed.name} feed={feed} />);
  return error ? (
    <ErrorState
      title="The feeds could not be loaded"
      error={error}
      onRetry={() => void refetch()}
    />
  ) : (
    <Loading />
  );
}

export function AdminPage(): ReactElement {
  usePageTitle('Site administration');

  return (
    <Stack gap={4} maxW="800px" mx="auto" p={{ base: 4, md: 0 }}>
      <chakra.h1 textStyle="pageTitle">Site administration</chakra.h1>
      <chakra.h2 textStyle="section">Feeds</chakra.h2>
      <Feeds />
    </Stack>
  );
}
