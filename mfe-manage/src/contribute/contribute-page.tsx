import { links } from '@tern/shared/domain';
import { Breadcrumb, Page, PageTitle } from '@tern/shared/page';
import { usePageTitle } from '@tern/shared/runtime';
import type { ReactElement, ReactNode } from 'react';

const PARENTS = {
  platforms: { label: 'Observing Platforms', to: `${links.console()}#my-platforms` },
  datasets: { label: 'Datasets', to: links.datasets() },
};

export interface ContributePageProps {
  title: string;
  under: keyof typeof PARENTS;
  children: ReactNode;
}

export function ContributePage({ title, under, children }: ContributePageProps): ReactElement {
  usePageTitle(title);
  return (
    <Page maxW="1200px">
      <Breadcrumb parents={[PARENTS[under]]} current={title} />
      <PageTitle mt={-2}>{title}</PageTitle>
      {children}
    </Page>
  );
}
