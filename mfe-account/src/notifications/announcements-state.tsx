import type { UseQueryResult } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading } from '@tern/shared/ui';
import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';

/** What stands in place of a list of announcements that has nothing to show. */
export function AnnouncementsState({ query }: { query: UseQueryResult }): ReactElement {
  if (query.data) return <EmptyState icon={<Megaphone />} title="No New Announcements" />;
  if (!query.isError) return <Loading />;

  return (
    <ErrorState
      title="Announcements could not be loaded"
      error={query.error}
      onRetry={() => void query.refetch()}
    />
  );
}
