import { membershipsQuery, obsDatasetSummaryQuery } from '@tern/shared/api';
import type { ObsDatasetSummary } from '@tern/shared/contract';
import { links, parseId } from '@tern/shared/domain';
import { useGroupAccess } from '@tern/shared/platform';
import { usePageTitle, useParams, useQuery } from '@tern/shared/runtime';
import { toPlatform } from '@tern/shared/scene';
import { EmptyState, ErrorState, Link, Loading, NotFoundPage, Text } from '@tern/shared/ui';
import { SearchX, ShieldX } from 'lucide-react';
import type { ReactElement } from 'react';
import { ConsolePage, type Place } from './console-page';
import { TABS } from './tabs';

function Refusal({ summary }: { summary: ObsDatasetSummary | undefined }): ReactElement {
  const title = summary ? 'Unauthorized' : 'Platform not found';

  usePageTitle(title);
  return (
    <EmptyState icon={summary ? <ShieldX /> : <SearchX />} title={title} minH="60vh">
      {summary ? (
        <Text color="muted" maxW="460px">
          Only members of{' '}
          <Link to={links.group(summary.organization_id)}>{summary.organization_name}</Link> can
          manage this platform. You can ask to join on the group’s page.
        </Text>
      ) : (
        <Link to={`${links.console()}#my-platforms`}>See your platforms</Link>
      )}
    </EmptyState>
  );
}

function Guard({ id, place }: { id: number; place: Place }): ReactElement {
  const summaries = useQuery(obsDatasetSummaryQuery(id));
  const memberships = useQuery(membershipsQuery());
  const summary = summaries.data?.[0];
  const access = useGroupAccess(summary?.organization_id ?? 0);

  if (summary && access.canView) {
    const platform = toPlatform(summary);
    const collectionStatus = platform.platform_event === 'testing' ? 'testing' : undefined;

    return <ConsolePage platform={{ ...platform, collectionStatus }} access={access} {...place} />;
  }

  // A refusal waits for fresh replies: the user may have joined the group a moment ago.
  const awaited = [summaries, memberships].find((call) => !call.data || !call.isFetchedAfterMount);
  if (!awaited) return <Refusal summary={summary} />;
  if (!awaited.error) return <Loading minH="60vh" />;

  return (
    <ErrorState
      minH="60vh"
      title="The platform could not be loaded"
      error={awaited.error}
      onRetry={() => void awaited.refetch()}
    />
  );
}

export function ConsoleRoute(): ReactElement {
  const params = useParams();
  const id = parseId(params.id);
  const tab = TABS.find(({ key }) => key === (params.tab ?? 'dashboard'));
  const parameterId = tab?.key === 'parameters' ? parseId(params.parameterId) : null;

  if (id === null) return <Refusal summary={undefined} />;
  if (!tab || (params.parameterId && parameterId === null)) return <NotFoundPage />;

  return <Guard key={id} id={id} place={{ tab, parameterId }} />;
}
