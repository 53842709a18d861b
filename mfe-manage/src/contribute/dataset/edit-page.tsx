import { datasetQuery, useContributedGroups } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { ApiError, useParams, useQuery } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Link, Loading, Text } from '@tern/shared/ui';
import { SearchX, ShieldX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ContributePage } from '../contribute-page';
import { DatasetForm } from './dataset-form';

function Editor({ id }: { id: string }): ReactElement {
  const call = useQuery(datasetQuery(id));
  const { groups, error, retry } = useContributedGroups();
  // A cached record could undo someone else's edit, and a later failure must not close the form.
  const [dataset, setDataset] = useState<typeof call.data>();
  if (!dataset && call.isSuccess && call.isFetchedAfterMount) setDataset(call.data);

  if (!dataset && call.error instanceof ApiError && [400, 404].includes(call.error.status)) {
    return (
      <EmptyState minH="40vh" icon={<SearchX />} title="Dataset not found">
        <Link to={links.datasets()}>Browse the datasets</Link>
      </EmptyState>
    );
  }
  if (!dataset || !groups) {
    const failure = dataset ? error : call.error;
    if (!failure) return <Loading minH="40vh" />;

    return (
      <ErrorState
        title="The dataset could not be loaded"
        error={failure}
        onRetry={dataset ? retry : () => void call.refetch()}
      />
    );
  }

  const isOwn = groups.some((group) => group.organization_id === dataset.organization_id);
  if (isOwn && dataset.kind === 'published')
    return <DatasetForm groups={groups} dataset={dataset} />;

  return (
    <EmptyState minH="40vh" icon={<ShieldX />} title="You cannot edit this dataset">
      <Text color="muted" maxW="460px">
        {isOwn
          ? 'A platform’s record follows its platform and readings.'
          : `Only the contributors and admins of ${dataset.organization_name} can.`}{' '}
        <Link to={links.dataset(id)}>Back to the dataset</Link>
      </Text>
    </EmptyState>
  );
}

export function EditPage(): ReactElement {
  const { id = '' } = useParams();

  return (
    <ContributePage title="Edit Dataset" under="datasets">
      <Editor key={id} id={id} />
    </ContributePage>
  );
}
