import { platformMarkersQuery } from '@tern/shared/api';
import { isReservedPlatformId, isWellEncoded, links } from '@tern/shared/domain';
import { Navigate, useLocation, usePageTitle, useParams, useQuery } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Link, Loading, NotFoundPage, Text } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';

function PlatformNotFound({ pid }: { pid: string }): ReactElement {
  usePageTitle('Platform not found');
  return (
    <EmptyState icon={<SearchX />} title="Platform not found" minH="60vh">
      <Text color="muted" overflowWrap="anywhere">
        No platform has the ID “{pid}”. Check the ID column of the{' '}
        <Link to={links.console()}>data console</Link>.
      </Text>
    </EmptyState>
  );
}

/** Opens the platform whose own id, in any letter case, is in the path. */
export function PlatformLookup(): ReactElement {
  const { pid = '' } = useParams();
  const { pathname, search } = useLocation();
  const { data, error, isFetching, isFetchedAfterMount, refetch } =
    useQuery(platformMarkersQuery());
  const found = data?.find(
    (platform) => platform.org_platform_id.toLowerCase() === pid.toLowerCase(),
  );

  if (isReservedPlatformId(pid) || !isWellEncoded(pathname)) return <NotFoundPage />;
  if (found) return <Navigate to={links.platform(found.obs_dataset_id) + search} replace />;
  if (!data && error) {
    return (
      <ErrorState
        title="The platform could not be looked up"
        error={error}
        onRetry={() => void refetch()}
        minH="60vh"
      />
    );
  }
  // A list that was kept from before may not have a new platform yet.
  if (isFetching && (!data || !isFetchedAfterMount)) return <Loading minH="60vh" />;

  return <PlatformNotFound pid={pid} />;
}
