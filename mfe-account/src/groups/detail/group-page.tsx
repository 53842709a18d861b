import { links } from '@tern/shared/domain';
import { Breadcrumb, Page, PageTitle } from '@tern/shared/page';
import { RouterLink, usePageTitle, useSearchParams } from '@tern/shared/runtime';
import { Box, Button, Flex, Link, LinkTabs, Notice } from '@tern/shared/ui';
import { Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { JoinControl } from '../../members/join-control';
import { MemberList } from '../../members/member-list';
import { useMembership } from '../../members/use-membership';
import { GroupOfAddress, type GroupProps } from '../group-of-address';
import { Emblem, VerifiedMark } from '../marks';
import { AboutTab } from './about-tab';
import { DatasetsTab } from './datasets-tab';
import { PlatformsTab } from './platforms-tab';

const TABS = [
  { key: undefined, label: 'About', Panel: AboutTab },
  { key: 'platforms', label: 'Platforms', Panel: PlatformsTab },
  { key: 'datasets', label: 'Datasets', Panel: DatasetsTab },
  { key: 'members', label: 'Members', Panel: MemberList },
] as const;

function NotPublicNotice({ group }: GroupProps): ReactElement | null {
  const { role, isAdmin } = useMembership(group.organization_id);
  if (group.verified || !(role || isAdmin)) return null;

  return (
    <Notice>
      Only members see this group’s description, images, platforms and datasets until a site admin
      has verified it. {group.verification_requested && 'Verification has been requested.'}
      {!group.verification_requested && isAdmin && (
        <Link to={links.groupSettings(group.organization_id, 'general')}>Request verification</Link>
      )}
    </Notice>
  );
}

function Group({ group }: GroupProps): ReactElement {
  const { organization_id: id, name } = group;
  const { isAdmin } = useMembership(id);
  const [query] = useSearchParams();
  const current = TABS.find(({ key }) => key === query.get('tab')) ?? TABS[0];
  const tabs = TABS.map(({ key, label }) => ({
    label,
    to: links.group(id, key),
    isCurrent: key === current.key,
  }));

  usePageTitle(name);
  return (
    <Page>
      <Breadcrumb parents={[{ label: 'Groups', to: links.groups() }]} current={name} />
      <Flex alignItems="center" gap={3} flexWrap="wrap">
        <Flex alignItems="center" gap={{ base: 3, md: 4 }} flex="1 1 320px" minW={0}>
          <Emblem name={name} icon={group.marker_icon} sizePx={56} />
          <Box minW={0}>
            <PageTitle>{name}</PageTitle>
            <VerifiedMark group={group} />
          </Box>
        </Flex>
        <Flex gap={2} flexWrap="wrap">
          {isAdmin && (
            <Button asChild>
              <RouterLink to={links.groupSettings(id)}>
                <Settings size={16} /> Settings
              </RouterLink>
            </Button>
          )}
          <JoinControl group={group} />
        </Flex>
      </Flex>
      <NotPublicNotice group={group} />
      <LinkTabs label="Group" tabs={tabs} />
      <current.Panel group={group} />
    </Page>
  );
}

export function GroupPage(): ReactElement {
  return <GroupOfAddress View={Group} />;
}
