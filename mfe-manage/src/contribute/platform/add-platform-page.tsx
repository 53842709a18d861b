import type { ReactElement } from 'react';
import { ContributePage } from '../contribute-page';
import { ForContributors } from '../for-contributors';
import { PlatformForm } from './platform-form';

export function AddPlatformPage(): ReactElement {
  return (
    <ContributePage title="Add a Platform" under="platforms">
      <ForContributors things="Platforms">
        {(groups) => <PlatformForm groups={groups} />}
      </ForContributors>
    </ContributePage>
  );
}
