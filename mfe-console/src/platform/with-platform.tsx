import {
  latestObservationsQuery,
  obsDatasetSummaryQuery,
  parameterConfigurationsQuery,
} from '@tern/shared/api';
import { links, parseId } from '@tern/shared/domain';
import { useCollectionStatus, useCountView } from '@tern/shared/platform';
import { usePageTitle, useParams, useQuery } from '@tern/shared/runtime';
import { toPlatform, type Platform } from '@tern/shared/scene';
import { EmptyState, Link, Text } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Pending } from '../page/pending';

type Render = (platform: Platform) => ReactElement;

export function PlatformNotFound(): ReactElement {
  usePageTitle('Platform not found');

  return (
    <EmptyState icon={<SearchX />} title="Platform not found" minH="60vh">
      <Text color="muted">
        Check the ID column of the <Link to={links.console()}>data console</Link>.
      </Text>
    </EmptyState>
  );
}

function Lookup({ id, children }: { id: number; children: Render }): ReactElement {
  const collectionStatus = useCollectionStatus();
  const summaries = useQuery(obsDatasetSummaryQuery(id));

  // Every page of a platform needs these two, which need not wait for the summary.
  useQuery(parameterConfigurationsQuery());
  useQuery({ ...latestObservationsQuery(id, collectionStatus), enabled: !summaries.data });

  useCountView(id);

  if (!summaries.data) return <Pending name="The platform" call={summaries} />;

  const [summary] = summaries.data;
  return summary ? children({ ...toPlatform(summary), collectionStatus }) : <PlatformNotFound />;
}

/** Finds the platform that the route's `id` names, and then renders its page. */
export function WithPlatform({ children }: { children: Render }): ReactElement {
  const id = parseId(useParams().id);

  return id === null ? (
    <PlatformNotFound />
  ) : (
    <Lookup key={id} id={id}>
      {children}
    </Lookup>
  );
}
