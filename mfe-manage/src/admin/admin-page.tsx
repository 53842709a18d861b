import { useVerificationRequests } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { PageTitle } from '@tern/shared/page';
import { usePageTitle, useParams } from '@tern/shared/runtime';
import { LinkTabs, LoadBoundary, NotFoundPage, Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { SECTIONS, type Section } from './sections';

function SectionPage({ section }: { section: Section }): ReactElement {
  const waiting = useVerificationRequests().data?.length;
  const tabs = SECTIONS.map(({ key, label }) => ({
    label,
    count: key === 'verifications' && waiting ? waiting : undefined,
    to: links.admin(key),
    isCurrent: key === section.key,
  }));

  usePageTitle(`${section.label} · Site Administration`);
  return (
    <Stack gap={3} maxW="1100px" mx="auto" p={{ base: 4, md: 0 }}>
      <Stack gap={1}>
        <PageTitle>Site Administration</PageTitle>
        <LinkTabs label="Administration" tabs={tabs} />
      </Stack>
      <LoadBoundary key={section.key} name={`The ${section.label} section`}>
        <section.Content />
      </LoadBoundary>
    </Stack>
  );
}

export function AdminPage(): ReactElement {
  const { section: key = 'verifications' } = useParams();
  const section = SECTIONS.find((one) => one.key === key);

  return section ? <SectionPage section={section} /> : <NotFoundPage />;
}
