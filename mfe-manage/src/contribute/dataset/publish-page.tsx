import type { ReactElement } from 'react';
import { ContributePage } from '../contribute-page';
import { ForContributors } from '../for-contributors';
import { DatasetForm } from './dataset-form';

export function PublishPage(): ReactElement {
  return (
    <ContributePage title="Publish a Dataset" under="datasets">
      <ForContributors things="Datasets">
        {(groups) => <DatasetForm groups={groups} />}
      </ForContributors>
    </ContributePage>
  );
}
